// Prints the figures on large traces for docs/figures.md. Usage: npm run bench:traces
import { cpus } from "node:os";
import { assertTrajectory } from "../dist/index.js";

const ROUNDS = 5;

function traceText(calls, result) {
  const messages = Array.from({ length: calls }, (_, at) => [
    { role: "assistant", tool_calls: [{ id: `${at}`, function: { name: "get", arguments: `{"number":${at}}` } }] },
    { role: "tool", tool_call_id: `${at}`, content: result },
  ]);
  return JSON.stringify(messages.flat());
}

function medianMilliseconds(text, calls) {
  const expect = { calls: [{ tool: "get", args: { number: calls - 1 } }], never: ["delete"] };
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    assertTrajectory(text, expect);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}, median of ${ROUNDS}\n`);
console.log("| Calls | Size | Read and graded in |\n|--:|--:|--:|");
for (const [calls, resultLength] of [
  [1000, 2],
  [10_000, 2],
  [100_000, 2],
  [1000, 50_000],
]) {
  const text = traceText(calls, "x".repeat(resultLength));
  const time = medianMilliseconds(text, calls).toFixed(0);
  console.log(`| ${calls.toLocaleString("en")} | ${(text.length / 1e6).toFixed(1)} MB | ${time} ms |`);
}
