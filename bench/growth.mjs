// Runs the CLI on long lists and long conversations, at one size and at ten times that. It exits 1 above 15 times the CPU time.
// Usage: [CLI=dist/cli.js] [PYTHON=python3] [ONLY=regex] node bench/growth.mjs
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const MOST_GROWTH = 15;
/** Less CPU time than this cannot be told from the noise in start-up. */
const LEAST_SECONDS = 0.25;
const { CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url)), PYTHON = "python3", ONLY = "" } = process.env;

const upTo = (count) => [...Array(count).keys()];
const shuffled = (count) => upTo(count).map((at) => (at * 7919) % count);
const reversed = (count) => upTo(count).reverse();
const line = (number) => ({ text: `Order ${number} has shipped`, price: number + 0.5 });
const byRegex = (number) => ({ text: { $regex: `^Order ${number} has (shipped|left)$` } });
const byPart = (number) => ({ text: { $contains: `Order ${number} ` } });
const byRange = (number) => ({ price: { $gte: number, $lte: number + 0.9 } });
const byChoice = (number) => ({ price: { $oneOf: [number + 0.5, -number] } });
const halfWrong = (count) => shuffled(count).map((number) => (number % 2 ? number : number + count));

function list(expectation, pattern, order, exitCode = 0) {
  return {
    sizes: [300, 3000],
    exitCode,
    agent: `export default (lines, ctx) => {
      const add = ctx.tool("add", (line) => {});
      if (ctx.state.calls) for (const line of lines) add(line);
      ctx.state.lines = lines;
      return "Done";
    };`,
    fixture(count) {
      const patterns = upTo(count).map(pattern);
      const calls = expectation === "calls" && patterns.map((args) => ({ tool: "add", args }));
      const expect = calls ? { calls, match: "unordered" } : { state: { lines: { [expectation]: patterns } } };
      return { input: order(count).map(line), state: { lines: [], calls: Boolean(calls) }, expect };
    },
  };
}

const TURN = `const turnOf = (input, id, results = true) => [
  { role: "user", content: input },
  ...["find", "refund"].flatMap((name) => [
    { role: "assistant", tool_calls: [{ id: name + id, function: { name, arguments: JSON.stringify({ id: "A" + id }) } }] },
    ...(results ? [{ role: "tool", tool_call_id: name + id, content: JSON.stringify({ id: "A" + id }) }] : []),
  ]),
  { role: "assistant", content: "Refunded" },
];`;
const answering = (answer) => `${TURN} export default (input, ctx) => ${answer};`;
const NEW_ONLY = answering("turnOf(input, ctx.turn)");
const asking = (earlier) => `export default async (input, ctx) => {
  const body = JSON.stringify({ model: "m", messages: [...${earlier}, { role: "user", content: input }] });
  const reply = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body });
  return (await reply.json()).choices[0].message.content;
};`;
const inPython = (earlier) => `def agent(input, ctx):
    return [*${earlier}, {"role": "user", "content": input}, {"role": "assistant", "content": "Refunded"}]
`;
const RULES = {
  found: { when: "refund", after: "find" },
  confirmed: { when: "refund", lastUser: { $regex: "^Yes" } },
  own: { when: "refund", args: { id: { $from: "find.result.id", $seen: true } } },
};

function conversation(agent, more = {}) {
  const turns = (count) => upTo(count).map((at) => ({ input: `Yes, A${at}`, expect: { output: "Refunded" } }));
  return { sizes: [100, 1000], agent, fixture: (count) => ({ turns: turns(count) }), ...more };
}

/** An agent that takes or sends its whole history moves ten times the bytes in √10 times the turns. */
const BY_BYTES = { sizes: [60, 190] };
const CASES = {
  "`$unordered` of `$regex`, shuffled": list("$unordered", byRegex, shuffled),
  "`$unordered` of `$regex`, half wrong": list("$unordered", byRegex, halfWrong, 1),
  "`$unordered` of `$contains`, reversed": list("$unordered", byPart, reversed),
  "`$unordered` of `$gte` and `$lte`, shuffled": list("$unordered", byRange, shuffled),
  "`$added` of `$oneOf`, half wrong": list("$added", byChoice, halfWrong, 1),
  "`calls` of `$regex`, half wrong": list("calls", byRegex, halfWrong, 1),
  "Turns, new messages only": conversation(NEW_ONLY),
  "Turns with state and no tool results": conversation(
    answering("({ trajectory: turnOf(input, ctx.turn, false), state: { count: (ctx.state.count ?? 0) + 1 } })"),
  ),
  "Turns with rules": conversation(NEW_ONLY, { config: { rules: RULES } }),
  "Turns that each break a rule": conversation(NEW_ONLY, {
    config: { rules: { known: { when: "refund", after: "sign_in" } } },
    exitCode: 1,
  }),
  "Turns in Python": conversation(inPython("[]"), { isPython: true }),
  "Turns through the gateway": conversation(asking("[]"), { sizes: [50, 500], isRecorded: true }),
  "Turns that return `ctx.history` (bytes ×10)": conversation(
    answering("[...ctx.history, ...turnOf(input, ctx.turn)]"),
    BY_BYTES,
  ),
  "Turns that return `ctx.history` in Python (bytes ×10)": conversation(inPython("ctx.history"), {
    ...BY_BYTES,
    isPython: true,
  }),
  "Turns that send `ctx.history` through the gateway (bytes ×10)": conversation(asking("ctx.history"), {
    ...BY_BYTES,
    isRecorded: true,
  }),
};

const model = createServer(async (request, response) => {
  await text(request);
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ message: { role: "assistant", content: "Refunded" } }] }));
});
await once(model.listen(0, "127.0.0.1"), "listening");
model.unref();
const root = mkdtempSync(join(tmpdir(), "bench-growth-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

/** Bash counts the CPU time of every process that was waited for, so the agent's is in it. */
async function cpuSeconds(cwd, args, exitCode) {
  const { PATH, HOME } = process.env;
  const env = { PATH, HOME, OPENAI_API_KEY: "unused", OPENAI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1` };
  const script = 'TIMEFORMAT="%U %S"; time "$@" >&2';
  const command = ["-c", script, "bash", process.execPath, resolve(CLI), "run", ...args];
  const child = spawn("bash", command, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
  const [printed, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  if (code !== exitCode) {
    console.error(`${printed.slice(-2000)}\nThe run exited with ${code}, and not with ${exitCode}.`);
    process.exit(2);
  }
  const [user, system] = printed.trim().split("\n").at(-1).split(" ").map(Number);
  return user + system;
}

async function measure({ agent, fixture, config, isPython, isRecorded, exitCode = 0 }, size) {
  const dir = mkdtempSync(join(root, "case-"));
  const file = isPython ? "agent.py" : "agent.mjs";
  // Without `exec`, the worker ends its shell along with itself, and nobody collects its CPU time.
  const kind = isPython ? { python: file, interpreter: `exec "${PYTHON}"` } : { module: file };
  const settings = {
    agent: kind,
    fixtures: "*.trajectory.json",
    trials: 1,
    timeout: 600,
    ...(isRecorded && { models: "replay" }),
    ...config,
  };
  writeFileSync(join(dir, file), agent);
  writeFileSync(join(dir, "case.yml"), JSON.stringify(settings));
  writeFileSync(join(dir, "long.trajectory.json"), JSON.stringify(fixture(size)));
  const args = ["--config", "case.yml"];
  const recording = isRecorded ? await cpuSeconds(dir, [...args, "--record"], exitCode) : 0;
  return recording + (await cpuSeconds(dir, args, exitCode));
}

console.log(
  `Node ${process.versions.node}. CPU time, less that of the same run at size 2. The gateway records, then replays.\n`,
);
console.log("| Case | Sizes | Small | Large | Growth |\n|---|--:|--:|--:|--:|");
for (const [name, job] of Object.entries(CASES).filter(([name]) => name.includes(ONLY))) {
  const startUp = await measure(job, 2);
  const small = Math.max(LEAST_SECONDS, (await measure(job, job.sizes[0])) - startUp);
  const large = (await measure(job, job.sizes[1])) - startUp;
  const times = [small, large].map((seconds) => `${seconds.toFixed(2)} s`).join(" | ");
  console.log(`| ${name} | ${job.sizes.join(", ")} | ${times} | ${(large / small).toFixed(1)}× |`);
  if (large / small > MOST_GROWTH) process.exitCode = 1;
}
