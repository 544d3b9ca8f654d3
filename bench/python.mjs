// Times 40 LangGraph fixtures in the warm worker, as a command, and in a bare Python loop. It exits 1 on a missed target.
// Usage: [PYTHON=a/python/with/langgraph] [ROUNDS=3] [CLI=dist/cli.js] node bench/python.mjs
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const FIXTURES = 40;
const TARGETS = { command: 0.15, loop: 1.5 };
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { PYTHON = "python3", ROUNDS = "3", CLI = here("../dist/cli.js") } = process.env;
const python = PYTHON.includes("/") ? resolve(PYTHON) : PYTHON;

const dir = mkdtempSync(join(tmpdir(), "bench-python-"));
process.on("exit", () => rmSync(dir, { recursive: true, force: true }));
cpSync(here("python"), dir, { recursive: true });
mkdirSync(join(dir, "fixtures"));
for (let number = 0; number < FIXTURES; number++) {
  const order = `A-${number}`;
  const calls = ["get_order", "refund_order"].map((tool) => ({ tool, args: { order } }));
  writeFileSync(join(dir, `fixtures/${order}.trajectory.json`), JSON.stringify({ input: order, expect: { calls } }));
}

function suite(name, agent, settings) {
  writeFileSync(join(dir, `${name}.yml`), JSON.stringify({ agent, ...settings }));
  return [process.execPath, resolve(CLI), "run", "--config", `${name}.yml`];
}

// Without `exec`, the worker ends its shell along with itself, and nobody collects its CPU time.
const warm = { python: "warm.py", interpreter: `exec "${python}"` };
const COMMANDS = {
  python: suite("python", warm),
  "python, concurrency 1": suite("single", warm, { concurrency: 1 }),
  command: suite("command", { command: `"${python}" command.py` }),
  loop: [python, "loop.py", String(FIXTURES)],
};

/** Bash counts the CPU time of every process that was waited for. */
function measure(command) {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@"';
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...command], { cwd: dir, env });
  if (status !== 0) {
    console.error(`${stdout}${stderr}\n${command.join(" ")} failed. Set PYTHON to a Python that has langgraph.`);
    process.exit(2);
  }
  const [wall, user, system] = String(stderr).trim().split("\n").at(-1).split(" ").map(Number);
  return { wall, cpu: user + system };
}

// This warms the caches.
measure(COMMANDS.loop);
const rounds = Array.from({ length: Number(ROUNDS) }, () =>
  Object.fromEntries(Object.entries(COMMANDS).map(([name, command]) => [name, measure(command)])),
);
const median = (name, key) => rounds.map((round) => round[name][key]).sort((a, b) => a - b)[rounds.length >> 1];

console.log(`| ${FIXTURES} fixtures | Time | CPU time |\n|---|--:|--:|`);
for (const name of Object.keys(COMMANDS)) {
  console.log(`| ${name} | ${median(name, "wall").toFixed(2)} s | ${median(name, "cpu").toFixed(2)} s |`);
}
for (const [name, target] of Object.entries(TARGETS)) {
  const [wall, cpu] = ["wall", "cpu"].map((key) => median("python", key) / median(name, key));
  const verdict = wall <= target ? "met" : "missed";
  console.log(`Against ${name}: ${wall.toFixed(2)}× (CPU ${cpu.toFixed(2)}×). The target of ${target}× is ${verdict}.`);
  if (wall > target) process.exitCode = 1;
}
