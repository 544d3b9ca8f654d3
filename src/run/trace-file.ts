import { existsSync } from "node:fs";
import type { Trajectory } from "../model/trajectory.js";
import { withCallIds } from "../trace/call-ids.js";
import { parseTraceText, type ReadOptions, readTrace } from "../trace/read.js";
import { UserError } from "../util/errors.js";
import { decodeText } from "../util/files.js";
import { isObject } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { linesOf } from "../util/lines.js";
import { tracesIn } from "./find-traces.js";

/** Reads a trace, or an agent's saved answer that holds one. `PATH:LINE` is one line of a file. */
export function readTraceFile(name: string, options?: ReadOptions): Trajectory {
  const { path, line } = splitTraceName(name);
  try {
    return readTraceText(line === undefined ? wholeText(path) : lineText(path, line), options);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${name}: ${error.message}`) : error;
  }
}

export function splitTraceName(name: string): { path: string; line?: number } {
  const [, path, line] = (existsSync(name) ? null : /^(.+):(\d+)$/s.exec(name)) ?? [];
  return path === undefined ? { path: name } : { path, line: Number(line) };
}

export function readTraceText(text: string, options?: ReadOptions): Trajectory {
  const value = parseTraceText(text);
  const path = readTrace((isObject(value) ? value.trajectory : undefined) ?? value, options);
  return { ...path, steps: withCallIds(path.steps) };
}

function wholeText(path: string): string {
  const [first, second] = tracesIn(path);
  if (second) throw new UserError(`it holds a trace on each line. Name one, as in ${path}:${first?.line}.`);
  return first?.text() ?? "";
}

function lineText(path: string, line: number): string {
  for (const { number, bytes } of linesOf(path, LIMITS.traceBytes)) if (number === line) return decodeText(bytes);
  throw new UserError("the file has no such line. Check the number.");
}
