import { describe, expect, test } from "vitest";
import { FIXTURE, scripted } from "./support/scripted.js";

const fixture = (checks) => `input: go\nexpect: { ${checks} }\n`;
const request = (name, args, id) => ({ id, type: "function", function: { name, arguments: JSON.stringify(args) } });
const SECRET = "s3cr3t-value-0123";

async function accept(text, calls, { args = ["a"], files = {}, env = {} } = {}) {
  const repo = scripted(text, calls, files);
  const result = await repo.cli(["accept", ...args], env);
  return { ...result, repo, text: repo.read(FIXTURE) };
}

describe.concurrent("accept", () => {
  test("rewrites each list by its mode, and field by field", async () => {
    const made = [["find", { q: "oak room", size: 8, extra: 1 }], ["log"], ["llm"], ["hold"], ["send", { to: "x" }]];
    const cases = [
      ["calls: [find, gone, hold]", "calls: [find, log, hold]"],
      ["calls: [find, gone]", "calls: [find]"],
      ["calls: [find, send_]", "calls: [find, send]"],
      ["calls: [gone]", "calls: [find, log, hold, send]"],
      ["calls: [{ tool: send, args: { to: { $contains: y } } }]", "calls: [{ tool: send, args: { to: x } }]"],
      ["calls: [find, gone, log]", "calls: [find, log]"],
      ["match: ordered, calls: [send, find]", "match: ordered, calls: [find, send]"],
      ["match: strict, calls: [send, find]", "match: strict, calls: [find, log, hold, send]"],
      ["match: unordered, calls: [send, find, x]", "match: unordered, calls: [send, find, log, hold]"],
      ["match: subset, calls: [x, send, find]", "match: subset, calls: [x, send, find, log, hold]"],
      ['match: ordered, calls: [{ model: "*" }, log]', 'match: ordered, calls: [log, { model: "*" }]'],
      [
        "calls: [{ tool: find, args: { q: { $regex: ^oak }, size: 6, old: 5, no: { $absent: true } } }]",
        "calls: [{ tool: find, args: { q: { $regex: ^oak }, size: 8, no: { $absent: true }, extra: 1 } }]",
      ],
      [
        "calls: [{ tool: find, args: { query: { $contains: oak } } }]",
        "calls: [{ tool: find, args: { q: { $contains: oak } } }]",
      ],
      ["calls: [{ tool: send, args: { gone: 1 } }]", "calls: [{ tool: send, args: { to: x } }]"],
      [
        "argsMatch: exact, calls: [{ tool: find, args: { q: { $any: true } } }]",
        "argsMatch: exact, calls: [{ tool: find, args: { q: { $any: true }, size: 8, extra: 1 } }]",
      ],
      [
        "argsByTool: { find: [size] }, calls: [{ tool: find, args: { q: z, size: 1 } }]",
        "argsByTool: { find: [size] }, calls: [{ tool: find, args: { q: z, size: 8 } }]",
      ],
      ["calls: [{ tool: log, error: true }]", "calls: [{ tool: log }]"],
    ];
    const file = (side) =>
      `\ufeff# all\r\n${cases.map((pair, at) => `- id: c${at} # note\r\n  input: go\r\n  expect: { ${pair[side]} }\r\n`).join("\r\n")}`;
    const { code, text, stdout, repo } = await accept(file(0), made, { args: ["*"] });
    expect(text).toBe(file(1));
    expect(code).toBe(0);
    expect(stdout).toContain("-  expect: { calls: [find, gone, log] }\n  +  expect: { calls: [find, log] }");
    expect(stdout).toContain('! "calls" no longer expects gone.');
    expect((await repo.run()).code).toBe(0);
    expect((await repo.cli(["accept", "c0"])).stdout).toBe("✓ c0 · already passes\n");
  });

  test("rewrites each turn and the conversation, and keeps JSON valid", async () => {
    const turns = (second, all) => ({
      turns: [
        { input: "one", expect: { calls: ["a"] } },
        { input: "two", expect: { calls: [second] } },
      ],
      expect: { match: "strict", calls: all },
    });
    const files = { "fixtures/j.trajectory.json": turns("b", ["a", "b"]) };
    const { code, repo } = await accept(fixture("calls: [a]"), { one: [["a"]], two: [["c"]] }, { args: ["j"], files });
    expect(repo.read("fixtures/j.trajectory.json")).toBe(JSON.stringify(turns("c", ["a", "c"]), null, 2));
    expect(code).toBe(0);
  });

  test("loosens never and writes only when asked, and says what still fails", async () => {
    const made = [["book", { room: "B" }], ["wipe"]];
    const guards = "never: [wipe, merge], writes: [{ tool: book, args: { room: A } }]";
    const { code, text, stdout, repo } = await accept(fixture(`calls: [book, find], ${guards}`), made);
    expect([code, text]).toEqual([1, fixture(`calls: [book, wipe], ${guards}`)]);
    expect(stdout).toMatch(/Still fails "never".*\n.*Still fails "writes".*\n.*accept a --loosen never,writes/);
    expect((await repo.cli(["accept", "a", "--loosen", "writes"])).code).toBe(1);
    expect(repo.read(FIXTURE)).toContain("never: [wipe, merge], writes: [{ tool: book, args: { room: B } }]");
    expect((await repo.cli(["accept", "a", "--loosen", "never"])).code).toBe(0);
    expect(repo.read(FIXTURE)).toContain("never: [merge],");
  });

  test("writes and prints no secret, and keeps a time exact", async () => {
    const args = { auth: `key ${SECRET}`, password: "hunter2", at: "2026-10-28T15:00" };
    const old =
      "calls: [{ tool: login, args: { auth: x, password: y, at: 2026-10-28T14:00 } }, { model: llm, args: { p: 1 } }]";
    const { code, text, stdout } = await accept(
      fixture(old),
      [
        ["login", args],
        ["llm", { p: SECRET }],
      ],
      { env: { MY_TOKEN: SECRET } },
    );
    expect(code).toBe(0);
    expect(text + stdout).not.toMatch(/s3cr3t|hunter2/);
    expect(text).toContain("password: { $any: true }, at: 2026-10-28T15:00");
  });

  test("knows a secret from an earlier turn", async () => {
    const turns = [{ input: "one" }, { input: "two", expect: { calls: [{ tool: "send", args: { text: "x" } }] } }];
    const calls = { one: [["login", { password: SECRET }]], two: [["send", { text: `use ${SECRET}` }]] };
    const { code, text } = await accept({ turns }, calls);
    expect([code, Object.keys(JSON.parse(text).turns[1].expect.calls[0].args.text)]).toEqual([0, ["$regex"]]);
    expect(text).not.toContain("s3cr3t");
  });

  test.each([
    ["in CI", "calls: [a]", [["b"]], { env: { CI: "true" } }, "does not run in CI (CI is set)"],
    [
      "in GitHub Actions",
      "calls: [a]",
      [["b"]],
      { env: { CI: "false", GITHUB_ACTIONS: "true" } },
      "GITHUB_ACTIONS is set",
    ],
    ["a throw", "calls: [a]", [["b"], ["throw"]], {}, "no whole path to accept: the agent threw"],
    ["a failed call", "calls: [a]", [["a", {}, "503"]], {}, "a failed (503), and no mock asked for that"],
    ["a crash", "calls: [a]", [["b"], ["exit"]], {}, "no whole path to accept: the agent crashed"],
    ["missing evidence", "calls: [a], limits: { tokens: 5 }", [["b"]], {}, "no token counts"],
    ["an empty list", "calls: [a]", [["llm"]], {}, "would expect nothing"],
    ["an empty expect", "never: [a]", [["a"]], { args: ["a", "--loosen", "never"] }, "checks nothing"],
    ["a shared anchor", "calls: &c [a], never: *c", [["b"]], {}, 'shared through "&c"'],
    ["an unknown guard", "calls: [a]", [["b"]], { args: ["a", "--loosen", "state"] }, 'Give "writes"'],
    [
      "a secret in a reference",
      `reference: ${JSON.stringify([{ role: "assistant", tool_calls: [request("a", {})] }])}`,
      [["a", { password: "p4ssw0rd-x" }]],
      {},
      "hold a secret",
    ],
  ])("refuses %s", async (_, checks, calls, options, message) => {
    const { code, text, stdout, stderr } = await accept(fixture(checks), calls, options);
    expect(stdout + stderr).toContain(message);
    expect([code, text]).toEqual([2, fixture(checks)]);
  });

  test("refuses a path on which the fixture's fault never fired", async () => {
    const old = `mocks: { a: { error: down } }\n${fixture("calls: [{ tool: a, error: true }]")}`;
    const { code, text, stdout } = await accept(old, [["b"]]);
    expect([code, text]).toEqual([2, old]);
    expect(stdout).toContain("never fired");
  });

  test("holds long text loosely where a matcher did", async () => {
    const entry = (part) => fixture(`calls: [{ tool: say, args: { text: { $contains: ${part} } } }]`);
    const { text } = await accept(entry("Sorry"), [["say", { text: "Here is the plan:\nfirst, rest." }]]);
    expect(text).toBe(entry("Here is the"));
  });

  test("--dry-run shows the diff and writes nothing", async () => {
    const { code, text, stdout } = await accept(fixture("calls: [a]"), [["b"]], { args: ["a", "--dry-run"] });
    expect([code, text]).toEqual([0, fixture("calls: [a]")]);
    expect(stdout).toContain("+expect: { calls: [b] }");
  });

  const messages = [
    { role: "user", content: "go" },
    { role: "assistant", content: "", tool_calls: [request("find", { q: 1 }, "1"), request("gone", {}, "2")] },
    { role: "tool", tool_call_id: "1", content: "found" },
    { role: "tool", tool_call_id: "2", content: "gone" },
    { role: "assistant", content: "done" },
  ];
  test.each([
    ["superset", ['find{"q":2}', "send{}"]],
    ["unordered", ['find{"q":2}', "send{}"]],
    ["strict", ['find{"q":2}', "send{}"]],
    ["subset", ['find{"q":1}', "gone{}", 'find{"q":2}', "send{}"]],
  ])("rewrites a reference's file in %s mode", async (match, wanted) => {
    const old = fixture(`match: ${match}, reference: ref.json`);
    const { code, text, repo } = await accept(old, [["find", { q: 2 }], ["send"]], {
      files: { "fixtures/ref.json": messages },
    });
    const calls = JSON.parse(repo.read("fixtures/ref.json")).flatMap((message) => message.tool_calls ?? []);
    expect(calls.map((call) => call.function.name + call.function.arguments)).toEqual(wanted);
    expect([code, text, calls[0].id]).toEqual([0, old, "1"]);
    expect((await repo.run()).code).toBe(0);
  });

  test("refuses a reference's file that another fixture uses", async () => {
    const old = fixture("reference: ref.json");
    const files = { "fixtures/ref.json": messages, "fixtures/b.trajectory.yml": old };
    const { code, stdout, repo } = await accept(old, [["send"]], { files });
    expect(stdout).toContain('ref.json is also a reference of "b"');
    expect([code, JSON.parse(repo.read("fixtures/ref.json"))]).toEqual([2, messages]);
  });

  test.each([
    ["calls: [a]", [["b"]], true],
    ["never: [b]", [["b"]], false],
    ["calls: [a]", [["throw"]], false],
  ])("is offered only where it helps: %s, %j", async (checks, calls, offered) => {
    const repo = scripted(fixture(checks), calls);
    const { stdout } = await repo.cli(["run", "--markdown", "comment.md"]);
    for (const text of [stdout, repo.read("comment.md")]) expect(/intended: .* accept a/.test(text)).toBe(offered);
  });
});
