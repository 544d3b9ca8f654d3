import type { Trajectory } from "../model/trajectory.js";
import { withCallIds } from "../trace/call-ids.js";
import { parseTraceText, type ReadOptions, readTrace } from "../trace/read.js";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { isObject } from "../util/json.js";
import { LIMITS } from "../util/limits.js";

/** Reads a trace, or an agent's saved answer that holds one. */
export function readTraceFile(path: string, options?: ReadOptions): Trajectory {
  const text = readTextFile(path, LIMITS.traceBytes);
  try {
    const value = parseTraceText(text);
    const path = readTrace((isObject(value) ? value.trajectory : undefined) ?? value, options);
    return { ...path, steps: withCallIds(path.steps) };
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${path}: ${error.message}`) : error;
  }
}
