import { type Comparison, type FixtureComparison, isLoosened, isSpecGreenTrajectoryRed } from "../model/comparison.js";
import { groupBy } from "../util/lists.js";
import { joinProse, type Prose, plainText, prose } from "../util/prose.js";
import { STATUS_WORDS, shownStatus, tallies } from "./wording.js";

const MAX_NAMED = 10;
const CHANGED_PATH = "changed path but passes";

/** Fixtures by how much they ask of the reader, each list with the most important first. */
export interface Groups {
  /** They fail the check, or would without a label. Of fixtures with one and the same error, only the first is here. */
  problems: FixtureComparison[];
  /** For a fixture in `problems`, a sentence that names the others with its error. */
  sameError: Map<FixtureComparison, Prose>;
  /** Removed, skipped and edited. One that also fails or changed its path is in that list too; a loosened or protected one is only there. */
  suiteChanges: FixtureComparison[];
  /** Worth a look, but not blocking. */
  remarks: FixtureComparison[];
  /** They pass, with nothing to add. */
  quiet: FixtureComparison[];
}

export const SUITE_CHANGES_TITLE = "Removed, skipped or edited";

export function groupsOf({ fixtures }: Comparison): Groups {
  const problems = fixtures.filter(isProblem);
  const others = fixtures.filter((fixture) => !isProblem(fixture) && fixture.head?.example !== undefined);
  const byError = groupBy(problems, ({ head }) => head?.example?.error && plainText(head.example.error));
  byError.delete(undefined);
  const repeats = new Set([...byError.values()].flatMap((alike) => alike.slice(1)));
  const sameError: Groups["sameError"] = new Map();
  for (const [first, ...rest] of byError.values()) {
    if (first && rest.length > 0) sameError.set(first, prose`The same error stopped ${named(rest)}.`);
  }
  return {
    problems: problems.filter((fixture) => !repeats.has(fixture)).sort(byImportance),
    sameError,
    suiteChanges: fixtures.filter(isSuiteChange).sort(byImportance),
    remarks: others.filter(isRemarkable).sort(byImportance),
    quiet: others.filter((fixture) => !isRemarkable(fixture)),
  };
}

/** "1 fixed · 1 changed path but passes · 10 unchanged" */
export function tallyOfRest({ remarks, quiet }: Groups, { baseline }: Comparison): string {
  const counts = new Map<string, number>();
  for (const fixture of [...remarks, ...quiet.toSorted(byImportance)]) {
    const { changedPath, change, sampled } = fixture;
    const status = shownStatus(fixture);
    const plain = change ? `${change} and passing` : baseline.kind === "found" && !sampled ? "unchanged" : "passing";
    const words = isLoosened(fixture)
      ? "loosened"
      : status !== "passing"
        ? STATUS_WORDS[status]
        : changedPath
          ? CHANGED_PATH
          : plain;
    counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  return tallies(
    [...counts].map(([words, count]) => [count, words === CHANGED_PATH && count > 1 ? "changed path but pass" : words]),
  ).join(" · ");
}

function named(fixtures: FixtureComparison[]): Prose {
  const names = joinProse(fixtures.slice(0, MAX_NAMED).map(({ id }) => prose`${id}`));
  return fixtures.length > MAX_NAMED ? prose`${names} and ${fixtures.length - MAX_NAMED} more` : names;
}

export function isProblem({ blocking, status }: FixtureComparison): boolean {
  return blocking || status === "error";
}

function isSuiteChange(fixture: FixtureComparison): boolean {
  const { status, change, loosening } = fixture;
  if (fixture.protected || isLoosened(fixture)) return false;
  return status === "removed" || status === "skipped" || change === "edited" || loosening !== undefined;
}

function isRemarkable(fixture: FixtureComparison): boolean {
  const { status, changedPath, notes, change } = fixture;
  return isLoosened(fixture) || status !== "passing" || changedPath || (notes.length > 0 && change !== "edited");
}

function doesHarm({ harm, newWrongWrites }: FixtureComparison): boolean {
  return harm === true || newWrongWrites !== undefined;
}

const IMPORTANCE: ((fixture: FixtureComparison) => boolean)[] = [
  (fixture) => isSpecGreenTrajectoryRed(fixture) && doesHarm(fixture),
  doesHarm,
  ({ status }) => status === "error",
  isSpecGreenTrajectoryRed,
  ({ status }) => status === "newly-failing",
  ({ status }) => status === "failing",
  isLoosened,
  ...["removed", "skipped", "flaky", "still-failing", "fixed"].map(
    (status) => (fixture: FixtureComparison) => fixture.status === status,
  ),
  ({ changedPath }) => changedPath,
  ({ change }) => change !== undefined,
  () => true,
];

export function byImportance(a: FixtureComparison, b: FixtureComparison): number {
  return IMPORTANCE.findIndex((applies) => applies(a)) - IMPORTANCE.findIndex((applies) => applies(b));
}
