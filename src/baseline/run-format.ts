import { storedExpect } from "../checks/registry.js";
import { RUN_FORMAT, RUN_VERSION, type Run } from "../model/run.js";
import { runOf } from "../model/run.schema.js";
import { messageOf, UserError } from "../util/errors.js";
import { isObject, type Json, parseJson, stringifyJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";

/** A run wraps traces and fixtures, each of which may reach the nesting limit. */
const RUN_NESTING = LIMITS.nesting * 2;

export function serializeRun(stored: Run): string {
  return `${stringifyJson(stored)}\n`;
}

/** Reads a stored run, which is untrusted: it may come from a fork. `label` is how errors name it. */
export function parseRun(source: string, label: string): Run {
  let value: Json;
  try {
    value = parseJson(source, RUN_NESTING);
  } catch (error) {
    throw new UserError(`${label}: ${messageOf(error)}. The stored run is cut off or damaged: make it again.`);
  }
  if (!isObject(value) || value.format !== RUN_FORMAT) {
    throw new UserError(`${label}: not a stored run. Give a file that "trajectory-eval run --out" wrote.`);
  }
  if (typeof value.version === "number" && value.version > RUN_VERSION) {
    throw new UserError(
      `${label}: the run has format version ${value.version}, and this release reads up to ${RUN_VERSION}. Upgrade trajectory-eval.`,
    );
  }
  const parsed = runOf(storedExpect).safeParse(value);
  // The value itself, since zod's copy would lack any field that the schema does not name.
  if (parsed.success) return value as unknown as Run;
  const [issue] = parsed.error.issues;
  throw new UserError(
    `${label}: the stored run is damaged at ${issue?.path.join(".")} (${issue?.message}). Make it again.`,
  );
}
