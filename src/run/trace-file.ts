import { existsSync, statSync } from "node:fs";
import type { Trajectory } from "../model/trajectory.js";
import { withCallIds } from "../trace/call-ids.js";
import { parseTraceText, type ReadOptions, readTrace } from "../trace/read.js";
import { UserError } from "../util/errors.js";
import { decodeText, readTextFile } from "../util/files.js";
import { isObject, type Json } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { linesOf } from "../util/lines.js";
import { tracesIn } from "./find-traces.js";
import { siblingsOf } from "./sibling-files.js";

/** Reads a trace, or an agent's saved answer that holds one. `PATH:LINE` is one line of a file. */
export function readTraceFile(name: string, options?: ReadOptions): Trajectory {
  const { path, line } = splitTraceName(name);
  let text: string | undefined;
  try {
    text = line === undefined ? readTextFile(path, LIMITS.traceBytes) : undefined;
    const value = text === undefined ? valueAtLine(path, line ?? 1) : parseTraceText(text);
    return readTraceValue(value, { ...options, readSibling: siblingsOf(path) });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // A pipe cannot be read again.
    const [first, second] =
      line === undefined && statSync(path, { throwIfNoEntry: false })?.isFile() ? tracesIn(path) : [];
    if (second)
      throw new UserError(
        `${name} holds ${holdsLines(path) ? "a trace on each line" : "several traces"}. Name one, as in ${path}:${first?.line}.`,
      );
    throw text === undefined && line === undefined ? error : new UserError(`${name}: ${error.message}`);
  }
}

export function splitTraceName(name: string): { path: string; line?: number } {
  const [, path, line] = (existsSync(name) ? null : /^(.+):(\d+)$/s.exec(name)) ?? [];
  return path === undefined ? { path: name } : { path, line: Number(line) };
}

export function readTraceValue(value: Json, options?: ReadOptions): Trajectory {
  const path = readTrace((isObject(value) ? value.trajectory : undefined) ?? value, options);
  return { ...path, steps: withCallIds(path.steps) };
}

function holdsLines(path: string): boolean {
  const [first] = statSync(path, { throwIfNoEntry: false })?.isFile() ? tracesIn(path) : [];
  return !first?.isExported;
}

function valueAtLine(path: string, line: number): Json {
  if (!holdsLines(path)) {
    const traces = [...tracesIn(path)];
    const trace = traces.find((each) => each.line === line);
    if (trace) return trace.value();
    if (traces.length > 1) throw new UserError(`the file holds ${traces.length} traces. Check the number.`);
  }
  for (const { number, bytes } of linesOf(path, LIMITS.traceBytes))
    if (number === line) return parseTraceText(decodeText(bytes));
  throw new UserError("the file has no such line. Check the number.");
}
