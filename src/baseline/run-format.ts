import { storedExpect } from "../checks/registry.js";
import { RUN_FORMAT, RUN_VERSION, type Run } from "../model/run.js";
import { runOf } from "../model/run.schema.js";
import { parseStored } from "../model/stored.js";
import { stringifyJson } from "../util/json.js";

export function serializeRun(stored: Run): string {
  return `${stringifyJson(stored)}\n`;
}

export function parseRun(source: string, label: string): Run {
  const words = {
    noun: "stored run",
    ifDamaged: "Make it again.",
    ifOther: 'Give a file that "trajectory-eval run --out" wrote.',
  };
  return parseStored(source, label, {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    schema: runOf(storedExpect),
    ...words,
  });
}
