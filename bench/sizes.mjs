// Runs, stores, compares and renders suites of a real size with the built CLI, on Linux. It fails if a target is missed.
// Usage: node bench/sizes.mjs [--cli FILE] [--fixtures 300] [--only WORD]
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { peakMegabytes } from "./measure.mjs";
import { stateOf } from "./sizes-agent.mjs";

const text = (value) => ({ type: "string", default: value });
const { values } = parseArgs({ options: { cli: text("dist/cli.js"), fixtures: text("300"), only: text("") } });
const [TRIALS, HEAP, MAX_STORED] = [8, 512, 100];
const [SCALE, MAX_SLOWDOWN, MAX_MEMORY] = [10, 12, 1500];

const count = Number(values.fixtures);
const SUITES = [
  { name: "same in each trial", count },
  { name: "state in the fixture", count, varies: true, given: true },
  { name: "models: reuse", count, varies: true, asks: true },
  { name: "differs in each trial", count, varies: true },
  {
    name: "differs in each trial, ten times as many",
    count: SCALE * count,
    varies: true,
    scales: "differs in each trial",
  },
].filter(({ name }) => new RegExp(values.only).test(name));

const REPORTS = ["--html", "page.html", "--junit", "junit.xml", "--markdown", "comment.md", "--json"];
/** With no baseline, the fixtures that always fail block. Against it, they are excused. */
const STEPS = [
  { step: "run, store", args: ["run", "--trials", `${TRIALS}`, "--out", "base.json"], exitCode: 1 },
  { step: "run again, compare, render", args: ["run", "--base", "base.json", "--out", "head.json", ...REPORTS] },
  { step: "report on two stored runs", args: ["report", "base.json", "--base", "base.json", ...REPORTS] },
];

function writeProject({ count, varies, given, asks }) {
  const cwd = mkdtempSync(join(tmpdir(), "trajectory-eval-sizes-"));
  const config = { agent: { module: "agent.mjs" }, fixtures: "evals/*", models: asks ? "reuse" : undefined };
  writeFileSync(join(cwd, "trajectory-eval.yml"), JSON.stringify(config));
  copyFileSync(new URL("sizes-agent.mjs", import.meta.url), join(cwd, "agent.mjs"));
  mkdirSync(join(cwd, "evals"));
  for (let number = 0; number < count; number++) {
    const fixture = {
      input: { number, varies, asks },
      state: given ? stateOf(number * 1000) : undefined,
      expect: { calls: ["search", "read", "confirm"] },
    };
    writeFileSync(join(cwd, "evals", `case-${number}.json`), JSON.stringify(fixture));
  }
  return cwd;
}

/** Of all the processes that this one has waited for, the agent's included. */
function cpuSeconds() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1).split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

const model = createServer((request, response) => {
  const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "Done." } }];
  request
    .resume()
    .on("end", () => response.setHeader("content-type", "application/json").end(JSON.stringify({ choices })));
});
await once(model.listen(0, "127.0.0.1"), "listening");
const env = { OPENAI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1`, OPENAI_API_KEY: "stand-in-key" };

const line = (cells) => console.log(`| ${cells.join(" | ")} |`);
function miss(what) {
  console.error(`Missed a target: ${what}.`);
  process.exitCode = 1;
}

line(["Content", "Fixtures", "Step", "Wall time", "CPU time", "Peak memory, agent included", "Stored run"]);
console.log("|---|--:|---|--:|--:|--:|--:|");
const totals = new Map();
for (const suite of SUITES) {
  const { name, scales } = suite;
  const cwd = writeProject(suite);
  // Past its limit on the heap, the CLI crashes. The larger suite's limit only keeps V8 from putting off collection.
  const node = [process.execPath, `--max-old-space-size=${scales ? 2 * HEAP : HEAP}`, resolve(values.cli)];
  const total = { wall: 0, cpu: 0 };
  try {
    for (const { step, args, exitCode } of STEPS) {
      const [start, cpuBefore] = [performance.now(), cpuSeconds()];
      const memory = await peakMegabytes({ command: [...node, ...args], cwd, env, exitCode }, 1000);
      const [wall, cpu] = [(performance.now() - start) / 1000, cpuSeconds() - cpuBefore];
      const stored = args.includes("--out") ? statSync(join(cwd, args[args.indexOf("--out") + 1])).size / 1e6 : 0;
      const sizes = [memory, stored].map((size) => (size ? `${size.toFixed(0)} MB` : ""));
      line([name, suite.count, step, `${wall.toFixed(1)} s`, `${cpu.toFixed(1)} s`, ...sizes]);
      [total.wall, total.cpu] = [total.wall + wall, total.cpu + cpu];
      if (!scales && stored > MAX_STORED) miss(`"${name}" is stored in more than ${MAX_STORED} MB`);
      if (memory > MAX_MEMORY) miss(`"${name}" takes more than ${MAX_MEMORY} MB`);
    }
    totals.set(name, total);
  } catch (error) {
    miss(error.message);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  const smaller = totals.has(name) && totals.get(scales);
  if (!smaller) continue;
  const [wall, cpu] = [total.wall / smaller.wall, total.cpu / smaller.cpu];
  line([name, suite.count, `all, against ${count}`, `${wall.toFixed(1)}×`, `${cpu.toFixed(1)}×`, "", ""]);
  // Wall time also depends on what else the machine does.
  if (cpu > MAX_SLOWDOWN) miss(`"${name}" takes more than ${MAX_SLOWDOWN} times as long`);
}
model.close();
