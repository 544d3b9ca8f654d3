import { expect, onTestFinished, test } from "vitest";
import { project, runNode } from "./support/project.js";

const AGENT = `export default async (input, ctx) => {
  const get = ctx.tool("get", () => "real");
  const refund = ctx.tool("refund", () => console.log("REALLY REFUNDED"));
  let got;
  try { got = get({ id: input.id }); } catch (error) { got = error.status; }
  if (input.refund) refund({ amount: input.refund });
  return { got, now: ctx.now };
};`;
const CONFIG = `agent: { module: agent.mjs }
writes: [refund]
defaults:
  now: 2026-10-27
  mocks:
    get: { cases: [{ args: { id: { $gte: 100 } }, error: { message: too large, status: 406 } }] }
    refund: { cases: [{ args: { amount: 5 }, result: ok }] }
`;
const EACH = `description: Gets order {{id}}
tags: [smoke]
each:
  small: { id: 1, got: real }
  large: { id: 100, got: 406 }
input: { id: "{{id}}" }
expect: { calls: [{ tool: get, args: { id: 1 } }], output: { got: "{{got}}", now: 2026-10-27 } }
`;
const shop = () =>
  project({
    "trajectory-eval.yml": CONFIG,
    "agent.mjs": AGENT,
    "fixtures/get.trajectory.yml": EACH,
    "fixtures/refund.trajectory.yml": "input: { id: 1, refund: 6 }\nexpect: { calls: [refund] }",
  });

/** Settles with the first match in what a process prints. */
function printed({ child }, pattern) {
  let text = "";
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (more) => {
      text += more;
      const match = pattern.exec(text);
      if (match) resolve(match[0]);
    });
    child.on("close", () => reject(new Error(text)));
  });
}

test("a tag runs the fixtures of an each, with the defaults, and a failure shows its description", async () => {
  const { code, json } = await shop().run(["--tag", "smoke"]);
  expect(code).toBe(1);
  expect(json.fixtures).toMatchObject([
    { id: "get/large", description: "Gets order 100", failures: [{ check: "calls" }] },
    { id: "get/small", passes: 1 },
  ]);
});

test("a write that no case fits is not run", async () => {
  const { code, stdout, stderr } = await shop().cli(["run", "refund", "get/large", "--verbose", "--trials", "1"]);
  expect(code).toBe(2);
  expect(stdout).toContain("no case of the mock of refund fits");
  expect(stdout).toContain("About this fixture: Gets order 100");
  expect(stderr).toContain('refund ▸ refund {"amount":6}');
  expect(stdout + stderr).not.toContain("REALLY");
});

test("list shows tags and descriptions, and accept leaves an each alone", async () => {
  const dir = shop();
  const [list, accept] = await Promise.all([dir.cli(["list", "--json", "--tag", "smoke"]), dir.cli(["accept", "get"])]);
  expect(JSON.parse(list.stdout).fixtures).toEqual([
    { id: "get/large", file: "fixtures/get.trajectory.yml", line: 5, tags: ["smoke"], description: "Gets order 100" },
    { id: "get/small", file: "fixtures/get.trajectory.yml", line: 4, tags: ["smoke"], description: "Gets order 1" },
  ]);
  expect(accept).toMatchObject({ code: 2, stdout: expect.stringContaining('shares one "expect"') });
  expect(dir.read("fixtures/get.trajectory.yml")).toBe(EACH);
});

test("--verbose shows steps and the log while the agent runs, redacted and inert", async () => {
  const dir = project({
    "trajectory-eval.yml": "agent: { module: agent.mjs }",
    "fixtures/a.trajectory.yml": "input: go\nexpect: { calls: [login] }",
    "agent.mjs": `import { existsSync } from "node:fs";
      const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
      export default async (input, ctx) => {
        ctx.tool("login", () => "in")({ password: "correct-horse-9" });
        for (const part of process.env.SHOP_TOKEN.match(/.{1,7}|\\n/g)) { process.stdout.write(part); await pause(); }
        console.log("\\n-----BEGIN PRIVATE KEY-----\\nMIIkeymaterial\\n-----END PRIVATE KEY-----\\n::error::forged \\u001b[2J\\nwaiting");
        while (!existsSync("go")) await pause();
        return "done";
      };`,
  });
  const running = dir.cli(["run", "--verbose"], { SHOP_TOKEN: "first-half-0123456\nsecond-half-789012" });
  await Promise.all([printed(running, /│ waiting/), printed(running, /◂ login → in/)]);
  dir.write({ go: "" });
  const { code, stderr } = await running;
  expect(code).toBe(0);
  expect(stderr).toContain("a │ ::error::forged \\u001b[2J");
  expect(stderr).not.toMatch(/keymaterial|horse|first-h|second-/);
});

test("--inspect stops at a debugger statement for longer than the time-out", async () => {
  const dir = project({
    "trajectory-eval.yml": "agent: { module: agent.mjs }\ntimeout: 0.1",
    "fixtures/a.trajectory.yml": "input: go\nexpect: { output: done }",
    "agent.mjs": 'export default (input, ctx) => ctx.tool("think", () => { debugger; return "done"; })();',
    "attach.mjs": `const socket = new WebSocket(process.argv[2]);
      let id = 0;
      const send = (method) => socket.send(JSON.stringify({ id: ++id, method }));
      socket.onopen = () => ["Debugger.enable", "Runtime.runIfWaitingForDebugger"].forEach(send);
      socket.onmessage = ({ data }) => {
        const { method } = JSON.parse(data);
        if (method === "Debugger.paused") setTimeout(() => { console.log("paused"); send("Debugger.resume"); }, 1000);
        if (method === "Debugger.resumed") process.exit();
      };`,
  });
  const running = dir.cli(["run", "--inspect", "0"]);
  onTestFinished(() => void running.child.kill());
  const address = await printed(running, /ws:\/\/127\.0\.0\.1:\S+(?=\n)/);
  const flags = "WebSocket" in globalThis ? [] : ["--experimental-websocket"];
  const attached = await runNode([...flags, "attach.mjs", address], { cwd: dir.dir });
  expect(attached.stdout).toBe("paused\n");
  expect((await running).code).toBe(0);
});
