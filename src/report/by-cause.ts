import { type FixtureComparison, isSpecGreenTrajectoryRed } from "../model/comparison.js";
import { groupBy } from "../util/lists.js";
import { memo } from "../util/memo.js";
import { type Prose, plainText } from "../util/prose.js";
import { isHarm, type Reading, type Symptom, symptomsOf } from "./cause.js";
import { byImportance, isProblem } from "./groups.js";
import { shownStatus } from "./wording.js";

/** What a report explains in one go: a fixture, or several with the same cause. */
export interface Entry {
  /** The one whose path is shown. */
  example: FixtureComparison;
  /** With the example. */
  fixtures: FixtureComparison[];
  /** What each of several fixtures has. Empty for a lone one, which is told in its own words. */
  causes: Symptom[];
  /** What else is wrong with them, and is explained in no other entry. */
  others: { fixture: FixtureComparison; symptom: Symptom }[];
  /** How many of them stand in another entry too. */
  overlap: number;
  harm: boolean;
}

interface Sighting extends Reading {
  fixture: FixtureComparison;
  symptom: Symptom;
}

/** Every fixture is in one entry for each cause that it shares, or else in one of its own. Harm comes first. */
export function entriesByCause(given: readonly FixtureComparison[]): Entry[] {
  // A group names its fixtures in this order, and may have no room for the last.
  const fixtures = given.toSorted(byImportance);
  const sightings = sightingsOf(fixtures);
  const ofFixture = groupBy(sightings, ({ fixture }) => fixture);
  const byKey = groupBy(sightings, ({ key }) => key);
  const isShared = ({ key }: Sighting): boolean => (byKey.get(key)?.length ?? 0) > 1;
  const ownOf = (fixture: FixtureComparison): Sighting[] =>
    (ofFixture.get(fixture) ?? []).filter((one) => !isShared(one));
  // Causes that strike exactly the same fixtures are listed together, over one path.
  const together = groupBy(
    [...byKey.values()].filter(({ length }) => length > 1),
    (alike) => JSON.stringify(alike.map(({ fixture }) => fixture.id)),
  );
  const groups = [...together.values()].map((causes) => ({
    causes,
    members: (causes[0] ?? []).map(({ fixture }) => fixture),
  }));
  const grouped = groupBy(
    groups.flatMap(({ members }) => members),
    (fixture) => fixture,
  );
  // Harm is never left as an aside in another cause's entry.
  const alone = new Set(fixtures.filter((fixture) => !grouped.has(fixture) || ownOf(fixture).some(showsHarm)));
  const countOf = (fixture: FixtureComparison): number => ofFixture.get(fixture)?.length ?? 0;

  const entries = [
    ...groups.map(({ causes, members }): Entry => {
      const [example] = members.toSorted((a, b) => countOf(a) - countOf(b) || byImportance(a, b)) as [
        FixtureComparison,
      ];
      return {
        example,
        fixtures: members,
        causes: causes.toSorted((a, b) => Number(b.some(showsHarm)) - Number(a.some(showsHarm))).map(sharedSymptom),
        others: members.filter((fixture) => fixture !== example && !alone.has(fixture)).flatMap(ownOf),
        overlap: members.filter((fixture) => alone.has(fixture) || grouped.get(fixture)?.length !== 1).length,
        harm: causes.flat().some(showsHarm),
      };
    }),
    ...[...alone].map((fixture): Entry => {
      const harm = fixture.newWrongWrites !== undefined || (ofFixture.get(fixture) ?? []).some(showsHarm);
      return { example: fixture, fixtures: [fixture], causes: [], others: [], overlap: 0, harm };
    }),
  ];
  return entries.sort(byUrgency);
}

/** Each symptom under the reading that most fixtures share, and each cause once a fixture. */
function sightingsOf(fixtures: readonly FixtureComparison[]): Sighting[] {
  const sharers = new Map<string, Set<FixtureComparison>>();
  const all = fixtures.flatMap((fixture) =>
    (isGroupable(fixture) ? symptomsOf(fixture) : []).map((symptom) =>
      symptom.readings.map(({ key, summary }): Sighting => {
        const sighting = { fixture, symptom, summary, key: `${kindOf(fixture)} ${key}` };
        memo(sharers, sighting.key, () => new Set<FixtureComparison>()).add(fixture);
        return sighting;
      }),
    ),
  );
  const reach = ({ key }: Sighting): number => sharers.get(key)?.size ?? 0;
  const chosen = all.flatMap((readings) => readings.toSorted((a, b) => reach(b) - reach(a)).slice(0, 1));
  return [...groupBy(chosen, ({ key, fixture }) => `${key} ${fixture.id}`).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

/** What was done to a fixture itself is its own story. */
function isGroupable(fixture: FixtureComparison): boolean {
  return !fixture.protected && fixture.loosening === undefined;
}

/** A fixture that blocks is never counted with one that does not. */
function kindOf(fixture: FixtureComparison): string {
  return isProblem(fixture) && fixture.status !== "error" ? "blocking" : shownStatus(fixture);
}

function showsHarm({ symptom: { failure } }: Sighting): boolean {
  return failure !== undefined && isHarm(failure);
}

/** Where all say the very same, nothing need be left out. */
function sharedSymptom(alike: Sighting[]): Symptom {
  const [{ symptom, summary }] = alike as [Sighting];
  const isSame = (message: Prose): boolean => plainText(message) === plainText(symptom.message);
  return alike.every((each) => isSame(each.symptom.message)) ? symptom : { ...symptom, message: summary };
}

const URGENCY: ((entry: Entry) => number | boolean)[] = [
  ({ example }) => isProblem(example),
  ({ harm }) => harm,
  ({ example }) => example.status === "error",
  ({ fixtures }) => fixtures.some(isSpecGreenTrajectoryRed),
  ({ fixtures, example }) => isProblem(example) && fixtures.length,
];

function byUrgency(a: Entry, b: Entry): number {
  const difference = URGENCY.map((measure) => Number(measure(b)) - Number(measure(a))).find(Boolean);
  return difference ?? (byImportance(a.example, b.example) || b.fixtures.length - a.fixtures.length);
}
