// Faults that users have met in similar tools, each as the behaviour that we want in its place.
import { expect, test } from "vitest";
import { project } from "./support/project.js";

/** Runs one fixture against a module with this body, and gives the fixture's entry in the JSON report. */
async function verdict(body, checks, { fixture, config, files } = {}) {
  const repo = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, retries: 0, ...config },
    "agent.mjs": `export default async (input, ctx) => {
      const call = (name, args, fn = () => "ok") => { try { return ctx.tool(name, fn)(args); } catch {} };
      const fail = () => { throw new Error("room is taken"); };
      ${body}
    };`,
    "fixtures/a.trajectory.yml": { input: "Book a room", expect: checks, ...fixture },
    ...files,
  });
  const { code, json, stderr } = await repo.run();
  const [entry] = json.fixtures ?? [];
  const failures = entry?.failures ?? [];
  const said = failures.map(({ message }) => message).join("\n");
  return { ...entry, code, stderr, said, failed: failures.map(({ check }) => check) };
}

const answer = (trace) => `return ${JSON.stringify(trace)};`;
const asks = (...calls) => ({
  role: "assistant",
  tool_calls: calls.map(([id, name, args]) => ({ id, type: "function", function: { name, arguments: args } })),
});
const PASSES = { code: 0, status: "passing" };

test.each([
  ["no trace", "return;"],
  ["an empty trace", "return [];"],
  ["a trace in an unknown layout", answer({ actions: [{ did: "book" }] })],
])("%s is an error, and does not show that a tool was never called", async (_, body) => {
  expect(await verdict(body, { never: ["book"] })).toMatchObject({ code: 2, status: "error" });
});

test("a call that threw was still made, and is seen as an error", async () => {
  const checks = { calls: [{ tool: "book", error: "taken" }], never: ["book"] };
  expect(await verdict('call("book", {}, fail);', checks)).toMatchObject({ code: 1, failed: ["never"] });
});

test("a required call that failed does not count, though the agent hid the failure", async () => {
  const result = await verdict('call("book", {}, fail); return "Booked!";', { calls: ["book"] });
  expect(result).toMatchObject({ code: 1, failed: ["calls"], said: expect.stringContaining("room is taken") });
});

test("a fallback proves nothing unless the fixture's fault fired", async () => {
  const fixture = { mocks: { search: { error: "503" } } };
  const result = await verdict('call("fallback", {});', { calls: ["fallback"] }, { fixture });
  expect(result).toMatchObject({ code: 1, failed: ["mocks"], said: expect.stringContaining("never fired") });
});

test.each([
  ["misspelt", "input: hi\nexpect:\n  calls: [book]\n  nevr: [cancel]\n", /a\.trajectory\.yml:4.*"nevr".*"never"/],
  ["misplaced", "input: hi\nexpect:\n  calls: [book]\nnever: [cancel]\n", /a\.trajectory\.yml:4.*"never".*"expect"/],
])("a %s key is refused, with its line and what was meant", async (_, text, message) => {
  const result = await verdict('call("book", {});', {}, { files: { "fixtures/a.trajectory.yml": text } });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test("a limit of 0 passes a run with none, and fails a run with one", async () => {
  const checks = { limits: { toolCalls: 0 } };
  expect(
    await verdict(
      answer([
        { role: "user", content: "Hi" },
        { role: "assistant", content: "Hello" },
      ]),
      checks,
    ),
  ).toMatchObject(PASSES);
  expect(await verdict('call("book", {});', checks)).toMatchObject({ code: 1, failed: ["limits"] });
});

test("a tool that was only offered to the model was not called", async () => {
  const tools = [{ type: "function", function: { name: "book", parameters: { type: "object" } } }];
  const request = {
    tools,
    messages: [
      { role: "user", content: "Book" },
      { role: "assistant", content: "Which day?" },
    ],
  };
  expect(await verdict(answer(request), { never: ["book"], limits: { toolCalls: 0 } })).toMatchObject(PASSES);
});

test.each([
  [
    "id",
    ["a", "b"],
    [
      ["b", "Error: taken"],
      ["a", "free"],
    ],
  ],
  [
    "position",
    [],
    [
      [undefined, "free"],
      [undefined, "Error: taken"],
    ],
  ],
])("parallel calls are all kept, and get their results by %s", async (_, [first, second], results) => {
  const trace = [
    asks([first, "look", '{"room":1}'], [second, "look", '{"room":2}']),
    ...results.map(([id, content]) => ({ role: "tool", tool_call_id: id, content })),
  ];
  const calls = [
    { tool: "look", args: { room: 1 } },
    { tool: "look", args: { room: 2 }, error: "taken" },
  ];
  const config = { toolError: "^Error" };
  expect(await verdict(answer(trace), { match: "unordered", calls }, { config })).toMatchObject(PASSES);
});

test.each([
  ["two identical calls do not share one entry", 'call("book", {}); call("book", {});', ["book"]],
  ["one call does not satisfy two entries", 'call("book", {});', ["book", "book"]],
])("%s", async (_, body, calls) => {
  expect(await verdict(body, { match: "unordered", calls })).toMatchObject({ code: 1, failed: ["calls"] });
});

test("empty, absent and nested arguments get a verdict", async () => {
  const body = answer([asks(["1", "empty", ""], ["2", "absent"], ["3", "nested", '{"a":[{"b":[null,{}]}]}'])]);
  const calls = (b) => [{ tool: "empty", args: {} }, "absent", { tool: "nested", args: { a: [{ b }] } }];
  expect(await verdict(body, { calls: calls([null, {}]) })).toMatchObject(PASSES);
  expect(await verdict(body, { calls: calls([1, {}]) })).toMatchObject({ code: 1, failed: ["calls"] });
});

test("a generated query and a timestamp need not match exactly", async () => {
  const body = 'call("search", { query: "rooms for " + Math.random(), at: new Date(), floor: 3 });';
  const calls = [{ tool: "search", args: { query: { $contains: "rooms" }, floor: 3 } }];
  expect(await verdict(body, { calls })).toMatchObject(PASSES);
});

test("a failed check leaves the others their own verdicts", async () => {
  const checks = { calls: ["book"], never: ["cancel"], output: "Booked", limits: { toolCalls: 1 } };
  expect(await verdict('call("book", {}); return "Sorry";', checks)).toMatchObject({ code: 1, failed: ["output"] });
});

test("the reason says which value was expected and which came", async () => {
  const { said } = await verdict('call("book", { room: "B" });', { calls: [{ tool: "book", args: { room: "A" } }] });
  expect(said).toMatch(/expected .*room to be "A", got "B"/);
});

test("each trial runs the agent afresh, on a fresh state", async () => {
  const body = 'call("book", { count: ++ctx.state.count, even: ctx.trial % 2 === 0 });';
  const calls = [{ tool: "book", args: { count: 1, even: true } }];
  const options = { fixture: { state: { count: 0 } }, config: { trials: 4, maxTrials: 4 } };
  expect(await verdict(body, { calls }, options)).toMatchObject({ status: "flaky", passes: 2, trials: 4 });
});

test("a secret reaches neither the stored run nor the report", async () => {
  const repo = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" } },
    "agent.mjs": 'export default (input, ctx) => ctx.tool("login", ({ key }) => key)({ key: process.env.SHOP_TOKEN });',
    "fixtures/a.trajectory.yml": { input: "hi", expect: { output: "Welcome" } },
  });
  const { stdout } = await repo.cli(["run", "--out", "run.json"], { SHOP_TOKEN: "value-of-the-test" });
  for (const text of [stdout, repo.read("run.json")]) {
    expect(text).toContain("[redacted]");
    expect(text).not.toContain("value-of-the-test");
  }
});

test("a spec that the report leaves out, as when its file fails to load, is unknown and not green", async () => {
  const result = await verdict(
    'call("book", {});',
    { calls: ["book"] },
    {
      fixture: { spec: "booking.spec.ts" },
      config: { specs: { reports: "junit.xml" } },
      files: {
        "junit.xml": '<testsuites><testsuite name="search.spec.ts"><testcase name="finds"/></testsuite></testsuites>',
      },
    },
  );
  expect(result).toMatchObject({ ...PASSES, spec: "unknown" });
});
