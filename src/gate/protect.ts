import type { Comparison, FixtureComparison, Loosening } from "../model/comparison.js";
import type { FixtureRun, Run } from "../model/run.js";
import { prose } from "../util/prose.js";
import { keysOf, markOf, meets, sampleOf, tallyOfMarks } from "./marks.js";

/** What was done to the fixtures themselves, by their ids here. */
export interface Edits {
  renames: ReadonlyMap<string, FixtureRun>;
  loosenings: ReadonlyMap<string, Loosening>;
}

/** Records the edits, and under `protect` blocks those that give up something that passed on base. */
export function ruleOnEdits(comparison: Comparison, base: Run, { renames, loosenings }: Edits): Comparison {
  const isOnHere = comparison.head.settings.protect === true;
  // The base's setting counts too, or one more line in the same change would switch it off.
  const protect = isOnHere || base.settings.protect === true;
  const newIds = new Map([...renames].map(([id, old]) => [old.id, id]));
  const fixtures = comparison.fixtures.map((compared): FixtureComparison => {
    const { id } = compared;
    const old = renames.get(id);
    const fixture = { ...compared, loosening: loosenings.get(id), renamedFrom: old?.id, renamedTo: newIds.get(id) };
    const blocks = protect && givesUp(fixture, old ?? compared.base?.fixture);
    return blocks ? { ...fixture, blocking: true, protected: true } : fixture;
  });
  const blocked = comparison.verdict === "pass" && fixtures.some(({ blocking }) => blocking);
  const switchedOff = prose`This change switches ${"protect"} off. The base has it on, so it still applies to this change.`;
  return {
    ...comparison,
    verdict: blocked ? "blocked" : comparison.verdict,
    fixtures,
    notes: [...comparison.notes, ...(protect && !isOnHere ? [switchedOff] : [])],
  };
}

function givesUp({ status, loosening, renamedTo }: FixtureComparison, base: FixtureRun | undefined): boolean {
  if (base === undefined) return false;
  const marks = [...sampleOf(base), ...base.results.map(markOf)];
  const passedOnBase = tallyOfMarks(marks).passes > 0;
  if (status === "removed" || status === "skipped") return passedOnBase && renamedTo === undefined;
  if (loosening === undefined) return false;
  // Otherwise a change to the input, however small, would let any check be dropped along with it.
  if (loosening.verdict === "unknown") return passedOnBase && loosening.reasons.some(({ check }) => check);
  // A fixture that was failing may be put right, but not at the cost of a check that it passed.
  return (
    passedOnBase ||
    loosening.reasons.some(
      ({ check, ...failure }) =>
        check !== undefined &&
        check !== "turns" &&
        check !== "minPassRate" &&
        keysOf({ check, ...failure }).some((key) => marks.some((mark) => meets(mark, key))),
    )
  );
}
