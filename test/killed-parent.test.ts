import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { project } from "./support/project.js";
import { hasPython } from "./support/python.js";

/** Neither reads its input again, nor obeys SIGTERM. */
const SPIN = `process.on("SIGTERM", () => {});
  (await import("node:fs")).writeFileSync("pid", String(process.pid));
  for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`;
const FILES = {
  "stuck.mjs": SPIN,
  "module.mjs": `export default async () => { ${SPIN} };`,
  "client.mjs": `export default async (_, { mcp }) => {
    const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "a", version: "1" } };
    const { stdin } = (await import("node:child_process")).spawn(mcp.tools.command, mcp.tools.args);
    stdin.write(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params }) + "\\n");
    await new Promise((resolve) => setTimeout(resolve, 500_000));
  };`,
  "stuck.py": `import os, pathlib, time
def agent(input, ctx):
    pathlib.Path("pid").write_text(str(os.getpid()))
    time.sleep(500)
`,
  "fixtures/a.trajectory.json": { input: "hi", expect: { never: ["wipe"] } },
};

/** An orphan that has ended stays a zombie where nothing reaps it. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test.skipIf(process.platform === "win32").for([
  ["a module", { agent: { module: "module.mjs" } }],
  ["a Python agent", { agent: { python: "stuck.py" } }],
  ["a command", { agent: { command: "node stuck.mjs" } }],
  ["a server", { agent: { start: "node stuck.mjs" } }],
  ["an MCP server", { agent: { module: "client.mjs" }, mcp: { tools: "node stuck.mjs" } }],
])("%s does not outlive a killed run", async ([, config], { skip }) => {
  if (config.agent.python && !hasPython) skip();
  const url = config.agent.start && `http://127.0.0.1:${await freePort()}`;
  const app = project({
    ...FILES,
    "trajectory-eval.yml": { ...config, agent: { ...config.agent, url }, timeout: 600 },
  });
  const running = app.cli(["run"], { TMPDIR: project().dir });
  onTestFinished(() => void running.child.kill("SIGKILL"));
  const pid = await vi.waitUntil(() => existsSync(app.path("pid")) && app.read("pid"), 30_000);
  expect(isRunning(pid)).toBe(true);
  running.child.kill("SIGKILL");
  await vi.waitUntil(() => !isRunning(pid), { timeout: 20_000, interval: 200 });
});

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
