// What a baseline inherits from the one before, so that a push needs about one trial a fixture.
import { isAmong } from "../model/expectation.js";
import type { FixtureRun, Mark, Run } from "../model/run.js";
import { passed, rateOf, type Tally } from "../model/trial.js";
import { type Claim, claimsOf } from "./claims.js";
import { joinRuns } from "./join.js";
import { markOf, sampleOf, showsNoise, tallyOfShown } from "./marks.js";
import { breakOnReuse, keptAfter } from "./reuse.js";
import { HISTORY, sizesOf } from "./sizes.js";
import { fisher, inverse } from "./statistics.js";
import { chanceHarmIn, type Terms, termsOf } from "./terms.js";

/** For how many pushes noise and chance harm are remembered. */
export const MEMORY = 50;
/** A false one costs only a fresh history, so it need not be as sure as a block. */
const CHANGE_LEVEL = 0.01;

/** Whether a push shows that the fixture has changed, for better or worse, or needs another trial to tell. */
export function changeIn(
  head: FixtureRun,
  base: FixtureRun | undefined,
  terms: Terms,
): "confirmed" | "open" | undefined {
  if (base === undefined || head.reuse || head.results.some(({ error }) => error)) return undefined;
  const changes = claimsOf(head, base).map((claim) => changeOf(claim, head, terms));
  return changes.find((change) => change === "confirmed") ?? changes.find(Boolean);
}

function changeOf({ here, base }: Claim, head: FixtureRun, terms: Terms): "confirmed" | "open" | undefined {
  const [first] = here;
  if (first === undefined || base === undefined || base.sample.trials === 0) return undefined;
  // From here on, a "pass" is a trial that did not do as the first.
  const turned = (tally: Tally): Tally => (first ? inverse(tally) : tally);
  const [before, now] = [turned(base.sample), turned(tallyOfShown(here))];
  const isSurprise = rateOf(before) >= 1 - 1 / HISTORY;
  if (!sizesOf(head, terms).sampled) {
    if (!isSurprise || now.passes > 0) return undefined;
    return here.length > terms.retries || head.results.some(({ models }) => models) ? "confirmed" : "open";
  }
  if (fisher(before, now) <= CHANGE_LEVEL) return "confirmed";
  // The gate itself follows up a failure. A pass gets a second chance, since a fix that is missed goes unguarded.
  const isHolding = first ? rateOf(now) <= 0.5 : rateOf(now) < 0.5;
  const mayConfirm = here.length < HISTORY && fisher(before, { ...now, trials: HISTORY }) <= CHANGE_LEVEL;
  return isSurprise && isHolding && mayConfirm ? "open" : undefined;
}

/** The base's outcomes that still say something of this fixture. */
export function inheritedBy(head: FixtureRun, base: FixtureRun | undefined): Mark[] {
  if (base === undefined) return [];
  if (head.fingerprint === base.fingerprint) return sampleOf(base);
  const [now, before] = [new Set(head.expectations), new Set(base.expectations)];
  const gained = [...now].filter((definition) => !before.has(definition));
  return sampleOf(base).map(({ failed, unasked = [], ...mark }) => ({
    ...mark,
    failed: failed?.filter((key) => isAmong(key, now)),
    unasked: [...unasked.filter((definition) => now.has(definition)), ...gained],
  }));
}

/** A run with the history and the memory that it hands on as a baseline. `base` is the stored one. */
export function rollForward(head: Run, base: Run | undefined): Run {
  const bases = joinRuns(head, base);
  const terms = termsOf(head, base);
  const fixtures = head.fixtures.map((fixture): FixtureRun => {
    const { results, planned, restartsAt } = fixture;
    if (results.length === 0) return fixture;
    const own = bases.get(fixture.id);
    if (fixture.reuse) {
      // Reused outcomes are no evidence, but a break ends what the history said.
      const isBroken = breakOnReuse(fixture) !== undefined;
      const history = isBroken ? [] : inheritedBy(fixture, own);
      return withKept({ ...fixture, history, reliableFor: isBroken ? undefined : own?.reliableFor });
    }
    const planning = results.slice(0, planned).map(markOf);
    const kept = Math.max(HISTORY, planned, sizesOf(fixture, terms).trials);
    const hasChanged = changeIn(fixture, own, terms) === "confirmed";
    const past = hasChanged ? [] : inheritedBy(fixture, own);
    const history =
      restartsAt === undefined ? [...past, ...planning].slice(-kept) : results.slice(restartsAt).map(markOf);
    const isFixed = hasChanged && results.slice(0, 1).every(passed);
    const isSpotless = history.length >= HISTORY && history.every(({ failed }) => !failed?.length);
    const left = hasChanged ? 0 : Math.max(0, (own?.reliableFor ?? 0) - 1);
    return withKept({ ...fixture, history, reliableFor: (isFixed || isSpotless ? HISTORY : left) || undefined });
  });

  const varies = ({ history = [] }: FixtureRun): boolean =>
    new Set(history.map(({ failed }) => !failed?.length)).size > 1;
  const isNoisy = fixtures.some(showsNoise) || (terms.noisyBase && fixtures.some(varies));
  // A push that asked no model has seen nothing that could outdate a memory.
  const age = Number(fixtures.some(({ results, reuse }) => results.length > 0 && !reuse));
  const remembered = Object.entries(base?.memory?.chanceHarm ?? {}).map(([harm, left]) => [harm, left - age] as const);
  const seen = [...(base?.memory ? [] : terms.chanceHarm), ...fixtures.flatMap(chanceHarmIn)];
  const chanceHarm = Object.fromEntries([
    ...remembered.filter(([, left]) => left > 0),
    ...seen.map((harm) => [harm, MEMORY]),
  ]);
  const noise = isNoisy ? MEMORY : Math.max(0, (base?.memory?.noise ?? (terms.noisyBase ? MEMORY : 0)) - age);
  return { ...head, fixtures, memory: { noise, chanceHarm } };
}

function withKept(fixture: FixtureRun): FixtureRun {
  return fixture.kept ? { ...fixture, kept: keptAfter(fixture) } : fixture;
}
