// What was learnt by asking the true base commit.
import type { Baseline } from "../model/baseline.js";
import type { FixtureComparison } from "../model/comparison.js";
import type { FixtureRun, Run } from "../model/run.js";
import { type Prose, prose } from "../util/prose.js";
import { plural, shortCommit } from "../util/text.js";
import { joinRuns } from "./join.js";
import { sampleOf, tallyOfMarks } from "./marks.js";
import { stratifiedFisher } from "./statistics.js";
import type { Terms } from "./terms.js";

/** It decides only what the report says, never a verdict. */
const DRIFT_LEVEL = 0.05;
const NAMED = 3;

interface Change {
  id: string;
  before: FixtureRun;
  now: FixtureRun;
}

export function notesOnAsking(
  head: Run,
  baseline: Baseline,
  compared: readonly FixtureComparison[],
  { noisy }: Terms,
): Prose[] {
  const { asked } = head;
  if (asked === undefined) return [];
  const commit = shortCommit(asked.commit);
  // A fixture with a history comes from the base's own job, which has a note of its own.
  const notes = asked.fixtures.some(({ history }) => history)
    ? []
    : [prose`The base commit ${commit} was asked about ${namesOf(asked.ids)}, and what it does now is what counts.`];
  if (baseline.kind !== "found") return notes;

  const stored = joinRuns(head, baseline.run);
  const cleared = compared.flatMap(({ id, askedBase, blocking, base }): Change[] => {
    const before = stored.get(id);
    return askedBase && !blocking && base && before ? [{ id, before, now: base.fixture }] : [];
  });
  const fallen = noisy ? fallenAmong(cleared) : cleared.filter(failsAnew);
  if (fallen.length === 0) return notes;
  const worse = prose`The base does worse on ${namesOf(fallen.map(({ id }) => id))} than the stored run did`;
  const drifted = "the model has drifted";
  const brought = "the base's own commit brought this";
  const cause = !baseline.standsInFor ? drifted : noisy ? `${brought}, or ${drifted}` : brought;
  return [...notes, prose`${worse}: ${[cause]}. It does not count against this change.`];
}

function failsAnew({ before, now }: Change): boolean {
  const known = new Set(sampleOf(before).flatMap(({ failed = [] }) => failed));
  return sampleOf(now).some(({ failed = [] }) => failed.some((key) => !known.has(key)));
}

/** Those that pass less often now, if one alone or all together fell by more than chance. */
function fallenAmong(changes: readonly Change[]): Change[] {
  const strata = changes.map((change) => ({
    change,
    base: tallyOfMarks(sampleOf(change.before)),
    head: tallyOfMarks(sampleOf(change.now)),
    weight: 1,
  }));
  const lower = strata.filter(({ base, head }) => head.passes * base.trials < base.passes * head.trials);
  const together = lower.length > 0 && stratifiedFisher(strata) <= DRIFT_LEVEL;
  return lower
    .filter((stratum) => together || stratifiedFisher([stratum]) <= DRIFT_LEVEL / strata.length)
    .map(({ change }) => change);
}

export function namesOf(ids: readonly string[]): Prose {
  if (ids.length > NAMED) return [plural(ids.length, "fixture")];
  return ids.flatMap((id, at) => (at === 0 ? prose`${id}` : prose`, ${id}`));
}
