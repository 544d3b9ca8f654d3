import type { FixtureRun } from "../model/run.js";
import { type Call, isCall } from "../model/trajectory.js";
import { stepsOf } from "../model/trial.js";
import { memo } from "../util/memo.js";
import { type Prose, prose } from "../util/prose.js";
import { matchesAny, nameMatches, nearest } from "../util/text.js";

// A misspelt name in `writes` or `never` watches nothing. It shows as a name never used, beside a near one that was.

const MAX_NOTES = 5;

export function notesOnWrites(writes: readonly string[], fixtures: readonly FixtureRun[]): Prose[] {
  if (writes.length === 0) return [];
  const called = namesCalledIn(fixtures).tool;
  const seen = [...called, ...namesUsedIn(fixtures), ...new Set(fixtures.flatMap(forbiddenIn))];
  return writes.flatMap((entry) => {
    const guess = meantBy(entry, writes, seen, called);
    if (guess === undefined) return [];
    return [
      prose`The config's ${"writes"} lists ${entry}, which was never called, while ${guess} was called and is not watched. If it is misspelt, correct it.`,
    ];
  });
}

export function notesOnNever(writes: readonly string[], fixtures: readonly FixtureRun[]): Prose[] {
  const forbidding = fixtures.filter((fixture) => forbiddenIn(fixture).length > 0);
  if (forbidding.length === 0) return [];
  const { tool: called, model: models } = namesCalledIn(fixtures);
  const seen = [...called, ...namesUsedIn(fixtures), ...writes];
  const notes = new Map<string, Prose | undefined>();
  for (const fixture of forbidding) {
    const forbidden = forbiddenIn(fixture);
    for (const entry of forbidden) {
      memo(notes, entry, () => {
        if (models.includes(entry) && !seen.includes(entry)) {
          return prose`In ${fixture.id}, ${"never"} lists the tool ${entry}, but that is a model. Write ${`{ model: ${entry} }`}.`;
        }
        // A tool that the fixture itself expects is not the one that it means to forbid.
        const guess = meantBy(entry, [...forbidden, ...namesUsedIn([fixture])], seen, called);
        if (guess === undefined) return undefined;
        return prose`In ${fixture.id}, ${"never"} lists ${entry}, a name that the agent did not use, while it did call ${guess}. If it is misspelt, correct it.`;
      });
    }
  }
  return [...notes.values()].filter((note) => note !== undefined).slice(0, MAX_NOTES);
}

/** The called tool that an entry is a slip for, unless the entry fits a name that was `seen`. */
function meantBy(
  entry: string,
  listed: readonly string[],
  seen: readonly string[],
  called: readonly string[],
): string | undefined {
  if (seen.some((name) => nameMatches(entry, name))) return undefined;
  return called.find((name) => isTypoOf(entry, name) && !matchesAny(listed, name));
}

function namesCalledIn(fixtures: readonly FixtureRun[]): Record<Call["kind"], string[]> {
  const names = { tool: new Set<string>(), model: new Set<string>() };
  for (const { results } of fixtures) {
    for (const { kind, name } of results.flatMap(stepsOf).filter(isCall)) names[kind].add(name);
  }
  return { tool: [...names.tool], model: [...names.model] };
}

/** The names that are expected or mocked. A slip in one of these fails its fixture, or shows in its path. */
function namesUsedIn(fixtures: readonly FixtureRun[]): Set<string> {
  const parts = fixtures.flatMap(({ scenario }) => [scenario, ...scenario.turns]);
  return new Set(
    parts.flatMap(({ mocks = {}, expect: { calls = [], writes = [] } = {} }) => [
      ...Object.keys(mocks),
      ...[...calls, ...writes].map(({ name }) => name),
    ]),
  );
}

function forbiddenIn({ scenario }: FixtureRun): string[] {
  const entries = [scenario, ...scenario.turns].flatMap(({ expect }) => expect?.never ?? []);
  return entries.filter(({ kind }) => kind !== "model").map(({ name }) => name);
}

/** Stricter than a guess beside an error: `set_user` is no slip for `get_user`, and this note would stand on every run. */
function isTypoOf(entry: string, name: string): boolean {
  const [stem = ""] = entry.split("*");
  const part = stem === entry ? name : name.slice(0, stem.length);
  return (
    stem[0]?.toLowerCase() === name[0]?.toLowerCase() && nearest(stem, [part], stem.length < 6 ? 1 : 2) !== undefined
  );
}
