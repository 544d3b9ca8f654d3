// What is left of a run after Ctrl-C or a cancelled job.
import { compare } from "../gate/compare.js";
import type { Baseline } from "../model/baseline.js";
import type { Comparison } from "../model/comparison.js";
import type { Run } from "../model/run.js";
import { messageOf, UserError } from "../util/errors.js";
import { sumOf } from "../util/lists.js";
import { plural } from "../util/text.js";

/** Thrown, so that no caller can take the comparison for a finished one, and store it. */
export class CutShort extends UserError {
  constructor(
    message: string,
    readonly comparison: Comparison,
  ) {
    super(message);
  }
}

/** What to throw in place of the signal's `reason`: a report of the trials that had ended, if there are any. */
export async function cutShort(reason: unknown, soFar: Run | undefined, baseline: Baseline): Promise<unknown> {
  const wanted = soFar?.fixtures.filter(({ skip }) => skip === undefined) ?? [];
  const fixtures = wanted
    .filter(({ results }) => results.length > 0)
    .map((fixture) => ({ ...fixture, planned: fixture.planned || fixture.results.length }));
  if (soFar === undefined || fixtures.length === 0) return reason;
  const trials = plural(
    sumOf(fixtures, ({ results }) => results.length),
    "trial",
  );
  const why = `${messageOf(reason)} This report has the ${trials} that had ended, for ${fixtures.length} of ${plural(wanted.length, "fixture")}. It is no verdict, and no baseline.`;
  const comparison = await compare({ ...soFar, fixtures, partial: true }, baseline);
  return new CutShort(messageOf(reason), { ...comparison, verdict: "error", errors: [[why]], storable: false });
}
