import { canonicalJson, type Json, type JsonObject } from "../util/json.js";
import { asObjects } from "./fields.js";

/**
 * The entries of one run, or of a list of runs and loose entries. `entriesIn` gives those of a run's own object.
 * A run that starts with the whole history before it adds only the rest.
 */
export function entriesOfRuns(trace: Json, entriesIn: (run: Json) => Json | undefined): JsonObject[] | undefined {
  const all: JsonObject[] = [];
  for (const run of Array.isArray(trace) ? trace : [trace]) {
    const listed = Array.isArray(run) ? run : entriesIn(run);
    const entries = asObjects(listed ?? [run]);
    if (entries === undefined) return undefined;
    const repeats = listed !== undefined && entries.length > all.length && startsWith(entries, all);
    for (const entry of entries.slice(repeats ? all.length : 0)) all.push(entry);
  }
  return all.length > 0 ? all : undefined;
}

function startsWith(entries: readonly JsonObject[], start: readonly JsonObject[]): boolean {
  return start.every((entry, index) => canonicalJson(entry) === canonicalJson(entries[index] ?? null));
}

/** The run whose output stands for a trace that may list several. */
export function lastRun(trace: Json): Json | undefined {
  return Array.isArray(trace) ? trace.at(-1) : trace;
}
