import { Buffer } from "node:buffer";
import { storedExpect } from "../checks/registry.js";
import { RUN_FORMAT, RUN_VERSION, type Run } from "../model/run.js";
import { runOf } from "../model/run.schema.js";
import { parseStored } from "../model/stored.js";
import { UserError } from "../util/errors.js";
import { JsonTooLong, stringifyJson } from "../util/json.js";
import { LIMITS, MEBIBYTE } from "../util/limits.js";

export class RunTooLarge extends UserError {
  constructor() {
    super(
      `The run is larger than the limit of ${LIMITS.runBytes / MEBIBYTE} MiB, so nothing could read it back. Split the suite between several configs, or have the agent return less state.`,
    );
  }
}

/** Throws `RunTooLarge` for a run that its readers would refuse. */
export function serializeRun(stored: Run): string {
  try {
    const text = stringifyJson(stored);
    if (Buffer.byteLength(text) < LIMITS.runBytes) return `${text}\n`;
  } catch (error) {
    if (!(error instanceof JsonTooLong)) throw error;
  }
  throw new RunTooLarge();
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
