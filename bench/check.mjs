// Checks 10,000 conversations of tau-bench's size, a quarter of which break a rule. Usage: npm run bench:check [-- CLI]
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { peakMegabytes } from "./measure.mjs";

const [TRACES, MOST_MEGABYTES] = [10_000, 500];
const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const cli = resolve(process.argv[2] ?? inRepository("dist/cli.js"));
const words = (id, length) => `Text of conversation ${id}. `.repeat(length).slice(0, length);

function conversation(id) {
  const call = (at, name, args) => [
    { role: "assistant", tool_calls: [{ id: `c${at}`, function: { name, arguments: JSON.stringify(args) } }] },
    { role: "tool", tool_call_id: `c${at}`, content: JSON.stringify({ card: `card_${id}`, notes: words(id, 900) }) },
  ];
  const reads = Array.from({ length: 6 }, (_, at) => [
    { role: "user", content: words(id, 150) },
    ...call(at, "get_reservation_details", { reservation_id: `R${id}-${at}` }),
    { role: "assistant", content: words(id, 450) },
  ]);
  return [
    { role: "system", content: words(id, 6200) },
    ...reads.flat(),
    { role: "user", content: id % 4 === 0 ? "What would it cost?" : "Yes." },
    ...call(6, "update_reservation_baggages", { reservation_id: `R${id}-0`, payment_id: `card_${id}` }),
    { role: "assistant", content: words(id, 300) },
  ];
}

const cwd = mkdtempSync(join(tmpdir(), "bench-check-"));
try {
  const log = join(cwd, "log.jsonl");
  for (let id = 0; id < TRACES; id++) appendFileSync(log, `${JSON.stringify(conversation(id))}\n`);
  const config = inRepository("fixtures/airline-rules/trajectory-eval.yml");
  const command = [
    process.execPath,
    cli,
    "check",
    log,
    "--config",
    config,
    "--markdown",
    "report.md",
    "--html",
    "a.html",
  ];
  const start = performance.now();
  const peak = await peakMegabytes({ command, cwd, exitCode: 1 });
  console.log(readFileSync(join(cwd, "report.md"), "utf8").split("\n")[0]);
  console.log(
    `Node ${process.versions.node}: ${(statSync(log).size / 1e6).toFixed(0)} MB of traces in ${((performance.now() - start) / 1000).toFixed(0)} s, within ${peak.toFixed(0)} MB of memory`,
  );
  if (peak > MOST_MEGABYTES) process.exitCode = 1;
} finally {
  rmSync(cwd, { recursive: true });
}
