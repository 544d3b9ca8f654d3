import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isToolCall } from "../../src/model/trajectory.js";
import { parseTraceText, readTrace } from "../../src/trace/read.js";
import { parseJson } from "../../src/util/json.js";

export const readTraceText = (text, options) => readTrace(parseTraceText(text), options);

/** The traces below a folder. Each has its calls in a `.expected.json` beside it. */
export function tracesIn(dir) {
  return readdirSync(dir, { recursive: true }).filter((file) => /(?<!\.expected)\.jsonl?$/.test(file));
}

export function callsRead(dir, file) {
  const { steps } = readTraceText(readFileSync(join(dir, file), "utf8"));
  return steps.filter(isToolCall).map(({ name, args, rawArgs }) => ({ name, args: args ?? null, rawArgs }));
}

export function callsExpected(dir, file) {
  return parseJson(readFileSync(join(dir, file.replace(/\.jsonl?$/, ".expected.json")), "utf8")).calls;
}
