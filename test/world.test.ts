import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { project } from "./support/project.js";

const AGENT = `import * as fs from "node:fs";
export default async (input, ctx) => {
  const write = ctx.tool("write", ({ path, text }) => fs.appendFileSync(ctx.dir + "/" + path, text));
  for (const [path, text] of Object.entries(input.write ?? {})) {
    if (!(input.once && fs.existsSync(ctx.dir + "/" + path))) await write({ path, text });
  }
  if (process.env.STRAY) fs.rmSync(ctx.dir + "/" + process.env.STRAY);
  if (input.hang) {
    fs.writeFileSync("hanging", "");
    await new Promise((resolve) => setTimeout(resolve, 100000));
  }
  if (input.late) setTimeout(() => fs.writeFileSync(ctx.dir + "/late", ""), 200);
  if (input.fail) throw new Error("broken");
  ctx.state.files = "whatever the agent says";
  return "done";
};`;

function worldProject(config, fixtures, files = {}) {
  const made = project({
    "agent.mjs": AGENT,
    "trajectory-eval.yml": `agent: { module: agent.mjs }\nwrites: [write]\nretries: 0\n${config}`,
    "fixtures/all.trajectory.json": fixtures,
    "seed/notes.txt": "a",
    "seed/logo.bin": new Uint8Array([0, 255]),
    "seed/.git/HEAD": "ref",
    ...files,
  });
  mkdirSync(made.path("tmp"));
  return { ...made, env: { TMPDIR: made.path("tmp") }, left: () => readdirSync(made.path("tmp")) };
}

describe("a world of files", () => {
  const appends = (id) => ({
    id,
    input: { write: { "notes.txt": id } },
    expect: { state: { files: { "notes.txt": `a${id}` } }, unchanged: true },
  });

  test("is each trial's own, is stored, and blocks damage that no call shows", async () => {
    const turns = [
      { input: { write: { x: "1" }, once: true }, expect: { idempotent: true, state: { files: { $added: ["1"] } } } },
      { input: {}, expect: { unchanged: true } },
    ];
    const repo = worldProject("world: { files: seed }", [...["b", "c", "d"].map(appends), { id: "turns", turns }]);
    symlinkSync("notes.txt", repo.path("seed/latest"));
    expect((await repo.run(["--trials", "3", "--out", "base.json"], repo.env)).code).toBe(0);
    const [trial] = JSON.parse(repo.read("base.json")).fixtures[0].results;
    expect(trial.stateBefore.files).toEqual({
      "notes.txt": "a",
      "logo.bin": expect.stringMatching(/^\[binary, 2 bytes, sha256 \w+\]$/),
      latest: "[link to notes.txt]",
    });
    expect(trial.turns[0].ownState).toBeUndefined();
    expect(repo.read("seed/notes.txt")).toBe("a");

    const stray = { ...repo.env, STRAY: "logo.bin" };
    const { code, json } = await repo.run(["b", "--base", "base.json"], stray);
    expect(code).toBe(1);
    expect(json.fixtures[0]).toMatchObject({
      newWrongWrites: { count: 1 },
      failures: [{ check: "unchanged", message: expect.stringMatching(/logo\.bin.*removed/) }],
    });

    const loose = appends("b");
    repo.write({
      "fixtures/all.trajectory.json": [
        { ...loose, expect: { ...loose.expect, unchanged: { except: ["files.*.bin"] } } },
      ],
    });
    const loosened = await repo.cli(["run", "b", "--base", "base.json"], stray);
    expect(loosened.stdout).toMatch(/loosened[\s\S]*logo\.bin/i);
    expect(repo.left()).toEqual([]);
  });

  test("serves accept, audit, and a run of the base commit", async () => {
    const fixture = appends("b");
    const repo = worldProject("world: { files: seed }", [
      { ...fixture, expect: { ...fixture.expect, calls: ["save"] } },
    ]);
    expect(await repo.cli(["accept", "b"], repo.env)).toMatchObject({ code: 0 });
    expect(JSON.parse(repo.read("fixtures/all.trajectory.json"))[0].expect.calls).not.toContain("save");
    expect((await repo.cli(["audit"], repo.env)).stdout).toContain("unchanged");
    rmSync(repo.path("seed/.git"), { recursive: true });
    repo.git("init", "-qb", "main");
    repo.git("add", ".");
    repo.git("commit", "-qm", "base");
    repo.write({ "agent.mjs": AGENT.replace("fs.appendFileSync", "fs.writeFileSync") });
    const { json } = await repo.run(["--against", "main"], repo.env);
    expect(json.fixtures[0].status).toBe("newly-failing");
  });

  test("shows a write that comes just after the answer", async () => {
    const repo = worldProject("world: { files: seed }", [
      { id: "a", input: { late: true }, expect: { unchanged: true } },
    ]);
    const { json } = await repo.run([], repo.env);
    expect(json.fixtures[0].failures).toMatchObject([{ message: expect.stringMatching(/files\.late.*added/) }]);
  });

  test("refuses a seed that is missing, or that links out of itself", async () => {
    const repo = worldProject("world: { files: seed }", [{ ...appends("b"), world: { files: "sed" } }]);
    symlinkSync("../agent.mjs", repo.path("seed/out"));
    const { code, stderr } = await repo.cli(["run"]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/trajectory-eval\.yml:4: .*link "out"/);
    expect(stderr).toMatch(/all\.trajectory\.json:\d+: "sed" .*not a folder/);
  });
});

describe("a world's commands", () => {
  const CONFIG = `world:
  setup: touch "db/\${TRAJECTORY_DIR##*/}"
  probe: echo {}
  teardown: rm -f "db/\${TRAJECTORY_DIR##*/}"
`;
  const HANGS = "echo $$ > pid; touch hanging; exec sleep 100";
  const fixture = (id, world, input = {}) => ({ id, input, world, expect: { unchanged: true } });
  const withCommands = (fixtures, more = "") => worldProject(CONFIG + more, fixtures, { "db/.keep": "" });
  function expectNothingLeft(repo) {
    expect([...repo.left(), ...readdirSync(repo.path("db"))]).toEqual([".keep"]);
    if (existsSync(repo.path("pid"))) expect(() => process.kill(Number(repo.read("pid")), 0)).toThrow("ESRCH");
  }

  test("fail with file, line and remedy, and leave nothing behind", async () => {
    const repo = withCommands(
      [
        fixture("setup", { setup: "echo no such table >&2; exit 3" }),
        fixture("text", { probe: "echo hello" }),
        fixture("hang", { probe: HANGS }),
        fixture("teardown", { setup: "true", teardown: "exit 1" }),
        fixture("throws", {}, { fail: true }),
        fixture("slow", {}, { hang: true }),
      ],
      "timeout: 3",
    );
    const { code, stdout, stderr } = await repo.cli(["run"], repo.env);
    expect(code).toBe(2);
    for (const problem of [
      'setup" exited with code 3: no such table',
      'probe" printed text that is not valid JSON.*Print the state',
      'probe" was still running after 3 s',
      'teardown" exited with code 1',
    ]) {
      expect(stdout + stderr).toMatch(new RegExp(`fixtures/all.trajectory.json:\\d+: "world.${problem}`));
    }
    expectNothingLeft(repo);
  });

  test.each([
    ["the agent", fixture("a", {}, { hang: true })],
    ["the set-up", fixture("a", { setup: `touch "db/\${TRAJECTORY_DIR##*/}"; ${HANGS}` })],
    ["the probe", fixture("a", { probe: HANGS })],
  ])("are torn down after a Ctrl-C during %s", async (_, hanging) => {
    const repo = withCommands([hanging]);
    const running = repo.cli(["run"], repo.env);
    await vi.waitUntil(() => existsSync(repo.path("hanging")), 60_000);
    expect(readdirSync(repo.path("db"))).toHaveLength(2);
    running.child.kill("SIGINT");
    expect((await running).code).toBe(2);
    expectNothingLeft(repo);
  });
});
