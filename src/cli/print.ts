import { defuse } from "../report/safe-text.js";
import { stringifyJson } from "../util/json.js";

export function styleOf(stream: NodeJS.WriteStream): { color: boolean } {
  return { color: stream.isTTY === true && stream.hasColors() };
}

/** A write for each line takes longer than a quick trial's checks do. */
const GATHER_MS = 50;
let gathered: string[] = [];
process.on("exit", flush);

/** As `printStatus`, a moment later and together with its like. Whatever else is printed comes after it. */
export function printSoon(line: string): void {
  if (gathered.push(line) === 1) setTimeout(flush, GATHER_MS).unref();
}

function flush(): void {
  const lines = gathered;
  gathered = [];
  if (lines.length > 0) process.stderr.write(inert(lines.join("\n")));
}

export function print(text: string): void {
  flush();
  process.stdout.write(inert(text));
}

export function printJson(value: unknown): void {
  printJsonText(stringifyJson(value, 2));
}

export function printJsonText(json: string): void {
  // JSON has its own way to spell a bracket, which keeps the value as it is.
  print(json.replace(/(?<=#\p{Cf}*#\p{Cf}*)\[/gu, "\\u005b"));
}

/** Progress and problems go to standard error, so that standard output holds the result alone. */
export function printStatus(text: string): void {
  flush();
  process.stderr.write(inert(text));
}

/** In a workflow's `run:` step, the runner reads both streams for commands. */
function inert(text: string): string {
  return `${text.trimEnd().replace(/[^\r\n]+/g, defuse)}\n`;
}
