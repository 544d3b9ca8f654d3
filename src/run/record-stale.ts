import type { Comparison } from "../model/comparison.js";
import { isStale } from "../model/trial.js";
import { prose } from "../util/prose.js";
import { plural } from "../util/text.js";
import { type EvaluateOptions, evaluate } from "./evaluate.js";
import { prepare } from "./prepare.js";

/** Records the fixtures whose recording is stale or missing. The verdict is that of a replay of them all. */
export async function recordStale(given: EvaluateOptions): Promise<Comparison> {
  let prepared: ReturnType<typeof prepare> | undefined;
  const options: EvaluateOptions = { ...given, prepare: (run) => (prepared ??= prepare(run)) };
  const before = await evaluate({ ...options, models: "replay" });
  const ids = before.head.fixtures.filter(({ results }) => results.some(isStale)).map(({ id }) => id);
  if (ids.length === 0) return { ...before, notes: [...before.notes, prose`No recording is stale or missing.`] };
  const recorded = await evaluate({ ...options, ids, models: "record", baseline: { kind: "none" }, storing: false });
  // Only this run can say why a recording was not made.
  const isMade = recorded.head.fixtures.every(({ results }) => results.some(({ models }) => models === "recorded"));
  if (!isMade && recorded.verdict !== "pass") return recorded;
  const note = prose`Recorded ${[plural(ids.length, "fixture whose recording was", "fixtures whose recordings were")]} stale or missing. Review the ${"*.recording.json"} files, and commit them.`;
  return evaluate({ ...options, models: "replay", notes: isMade ? [note] : recorded.notes });
}
