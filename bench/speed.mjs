// Times the CLI beside agentevals under vitest, and fails if a target is missed.
// Usage: [BENCH_NODE=a node program] [ROUNDS=9] [PROMPTFOO=its program] npm run bench:speed [-- CLI]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import flagsByVersion from "../src/cli/compiler-flags.json" with { type: "json" };
import { peakMegabytes, seconds } from "./measure.mjs";
import { root, writeProject } from "./projects.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 9);
const CONCURRENCY = 4;
const WAITING = { fixtures: 200, milliseconds: 200 };

const cli = resolve(process.argv[2] ?? join(root, "dist/cli.js"));
const scratch = mkdtempSync(join(tmpdir(), "trajectory-eval-bench-"));
const project = (count) => writeProject(join(scratch, String(count)), count, CONCURRENCY);

const node = resolve(process.env.BENCH_NODE ?? process.execPath);
// Workers run on the `node` that is first on PATH.
process.env.PATH = dirname(node) + delimiter + process.env.PATH;
const version = execFileSync(node, ["--print", "process.versions.node"], { encoding: "utf8" }).trim();
/** The peer gets the V8 flags that the CLI sets for itself. */
const tuning = flagsByVersion[Number.parseInt(version, 10)] ?? [];

const ours = (cwd, env) => ({ cwd, env, command: [node, cli, "run", "--out", "run.json"] });
const agentevals = (cwd, suite = "files") => ({
  cwd,
  command: [
    ...[node, ...tuning, join(root, "node_modules/vitest/vitest.mjs"), "run", `${suite}.test.mjs`],
    ...tuning.map((flag) => `--execArgv=${flag}`),
  ],
});
// promptfoo calls home even with telemetry off, so it gets a network with nothing but loopback.
const promptfoo = (cwd) => ({
  cwd,
  env: { PROMPTFOO_DISABLE_TELEMETRY: "1", PROMPTFOO_DISABLE_UPDATE: "1" },
  command: [
    ...["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"],
    ...[resolve(process.env.PROMPTFOO), "eval", "--no-cache", "--no-table", "--max-concurrency", String(CONCURRENCY)],
  ],
});

/** Takes turns, so that a busy moment of the machine falls on every job alike. */
async function measure(jobs) {
  const times = jobs.map(() => []);
  const memory = [];
  // This first round also warms the caches.
  for (const job of jobs) memory.push(await peakMegabytes(job));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, job] of jobs.entries()) times[at].push(await seconds(job));
  }
  return times.map((each, at) => ({ times: each, memory: memory[at] }));
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
/** Round by round, since the machine's speed drifts. */
const ratioOf = (one, other) => median(one.times.map((time, round) => time / other.times[round]));

try {
  const [single, small, large] = [project(1), project(1000), project(10_000)];
  const rows = [
    ["trajectory-eval", "1", ours(single)],
    ["agentevals under vitest", "1", agentevals(single)],
    ["trajectory-eval", "1,000", ours(small)],
    ["agentevals under vitest", "1,000", agentevals(small)],
    ["agentevals under vitest, cases inline", "1,000", agentevals(small, "inline")],
    ["trajectory-eval", "10,000", ours(large)],
    ["agentevals under vitest", "10,000", agentevals(large)],
    ...(process.env.PROMPTFOO ? [["promptfoo", "1,000", promptfoo(small)]] : []),
  ];
  const results = await measure(rows.map(([, , job]) => job));
  const [oursSingle, theirsSingle, oursSmall, theirsSmall, theirsInline, oursLarge, theirsLarge] = results;
  const theirs = { 1: theirsSingle, "1,000": theirsSmall, "10,000": theirsLarge };
  console.log(`Node ${version}, ${cpus().length} × ${cpus()[0]?.model}, median of ${ROUNDS}\n`);
  console.log("| Tool | Fixtures | Time | Against agentevals | Peak memory |\n|---|--:|--:|--:|--:|");
  for (const [at, [tool, fixtures]] of rows.entries()) {
    const { times, memory } = results[at];
    const [time, ratio] = [median(times), ratioOf(results[at], theirs[fixtures])];
    console.log(`| ${tool} | ${fixtures} | ${time.toFixed(2)} s | ${ratio.toFixed(2)}× | ${memory.toFixed(0)} MB |`);
  }

  const waited = await seconds(ours(project(WAITING.fixtures), { AGENT_WAIT_MS: String(WAITING.milliseconds) }));
  const ideal = (WAITING.fixtures * WAITING.milliseconds) / 1000 / CONCURRENCY;
  const targets = [
    ["1 fixture against agentevals", ratioOf(oursSingle, theirsSingle), 0.5],
    ["1,000 fixtures against agentevals", ratioOf(oursSmall, theirsSmall), 0.6],
    ["1,000 fixtures against agentevals with its cases inline", ratioOf(oursSmall, theirsInline), 0.99],
    ["10,000 fixtures against agentevals", ratioOf(oursLarge, theirsLarge), 1],
    ["10,000 fixtures against 1,000", ratioOf(oursLarge, oursSmall), 10],
    ["10,000 fixtures, peak memory in MB", oursLarge.memory, 500],
    [`${WAITING.fixtures} waits of ${WAITING.milliseconds} ms against the ideal ${ideal} s`, waited / ideal, 1.15],
  ];
  console.log();
  for (const [what, value, most] of targets) {
    console.log(`${value <= most ? "met   " : "MISSED"} ${what}: ${value.toFixed(2)}, at most ${most}`);
    if (value > most) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
