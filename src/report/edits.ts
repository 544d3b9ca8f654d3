import { type Comparison, type FixtureComparison, isLoosened } from "../model/comparison.js";
import { type Prose, prose } from "../util/prose.js";
import { plural } from "../util/text.js";

const MAX_REASONS = 5;

/** What was done to the fixture itself, and what follows from it. */
export function editReasons(fixture: FixtureComparison): Prose[] {
  const { loosening, renamedFrom, renamedTo } = fixture;
  const reasons = (loosening?.reasons ?? []).map(({ check, turn, message }): Prose => {
    if (!isLoosened(fixture)) return prose`Whether it was loosened cannot be told: ${message}`;
    if (check === "turns" || check === "rules" || check === "minPassRate") return message;
    return prose`It fails the base's ${check ?? "expect"}${turn === undefined ? [] : prose` in turn ${turn + 1}`}: ${message}`;
  });
  return [
    ...reasons.slice(0, MAX_REASONS),
    ...(reasons.length > MAX_REASONS ? [prose`… and ${reasons.length - MAX_REASONS} more`] : []),
    ...(renamedFrom === undefined ? [] : [prose`Renamed from ${renamedFrom}`]),
    ...(renamedTo === undefined ? [] : [prose`Renamed to ${renamedTo}`]),
  ];
}

/** "2 protected fixtures removed", for each way in which `protect` blocks. */
export function protectHeadlines(fixtures: readonly FixtureComparison[]): string[] {
  const guarded = fixtures.filter((fixture) => fixture.protected);
  const wayOf = (fixture: FixtureComparison): string =>
    isLoosened(fixture) ? "loosened" : fixture.loosening ? "rewritten" : fixture.status;
  return ["loosened", "rewritten", "removed", "skipped"].flatMap((way) => {
    const { length } = guarded.filter((fixture) => wayOf(fixture) === way);
    return length > 0 ? [`${plural(length, "protected fixture")} ${way}`] : [];
  });
}

export function protectNotice({ fixtures, accepted }: Comparison): Prose[] {
  if (accepted || !fixtures.some((fixture) => fixture.protected)) return [];
  return [prose`With ${"protect: true"}, a change may not loosen, remove or skip a fixture that passed on base.`];
}

export function acceptedNotice({ accepted }: Comparison): Prose[] {
  if (accepted === undefined) return [];
  return [
    prose`Pull request ${accepted.pullRequest} has the label ${accepted.label}, so the check passes. Without it, the changes that this report lists would block.`,
  ];
}
