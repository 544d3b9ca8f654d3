import { harmOf, isAmong } from "../model/expectation.js";
import type { FixtureRun, Mark } from "../model/run.js";
import type { Tally } from "../model/trial.js";
import { markOf, meets, sampleOf, tallyOfShown } from "./marks.js";

/** A limit that base already broke is worse at this many times base's largest count. */
const WORSE = 2;

/** One thing that is compared: an expectation, or a fixture as a whole. */
export interface Claim {
  /** Absent for a fixture as a whole. */
  key?: string;
  /** For each trial here, whether it held, or nothing if the trial does not show. */
  here: (boolean | undefined)[];
  /** Absent where base did not expect it. `sample` is fair, and `all` has the extra trials too. */
  base?: { sample: Tally; all: Tally; pattern: string };
  /** The identity of the tool or rule, for harm. */
  harm?: string;
}

type Claims = [Claim, ...Claim[]];

/** The scheduler asks many times between two trials. */
const latest = new WeakMap<FixtureRun, { inputs: unknown[]; claims: Claims }>();

type Test = (mark: Mark) => boolean | undefined;

/** The fixture as a whole comes first, over what both sides expect. Then each thing that either side failed. */
export function claimsOf(head: FixtureRun, base: FixtureRun | undefined): Claims {
  const { results, voided } = head;
  const inputs = [base, results, results.length, voided, voided?.length];
  const last = latest.get(head);
  if (last?.inputs.every((input, at) => input === inputs[at])) return last.claims;
  const claims = findClaims(head, base);
  latest.set(head, { inputs, claims });
  return claims;
}

function findClaims(head: FixtureRun, base: FixtureRun | undefined): Claims {
  const here = head.results.map(markOf);
  const keysHere = failedIn([...here, ...(head.voided ?? []).map(markOf)]);
  const unbased = (test: Test, key?: string): Claim => ({ key, here: here.map(test), harm: key && harmOf(key) });
  const byKey = (key: string): Claim => unbased((mark) => meets(mark, key), key);
  if (base === undefined) return [unbased(({ failed }) => !failed?.length), ...keysHere.map(byKey)];

  const sample = sampleOf(base);
  // A break that reused replies showed leaves no history, and only its own trials tell what base does.
  const unsampled = base.restartsAt !== undefined ? Infinity : base.reuse && sample.length === 0 ? 0 : base.planned;
  const all = [...sample, ...base.results.slice(unsampled).map(markOf)];
  const isShared = sharedKeys(head, base);
  const based = (test: Test, key?: string): Claim => {
    const outcomes = sample.map(test);
    const pattern = String(outcomes);
    return {
      ...unbased(test, key),
      base: { sample: tallyOfShown(outcomes), all: tallyOfShown(all.map(test)), pattern },
    };
  };
  const claims: Claims = [based(({ failed = [] }) => !failed.some(isShared))];
  for (const key of new Set([...keysHere, ...failedIn(sample).filter(isShared)])) {
    claims.push(isShared(key) ? based((mark) => meets(mark, key), key) : byKey(key));
    const largest = Math.max(...all.map(({ amounts }) => amounts?.[key] ?? 0));
    if (largest === 0 || !isShared(key)) continue;
    claims.push(
      based(
        (mark) => (meets(mark, key) === false ? (mark.amounts?.[key] ?? 0) < WORSE * largest : meets(mark, key)),
        key,
      ),
    );
  }
  if (!keysHere.every(isShared)) claims.push(unbased(({ failed = [] }) => failed.every(isShared)));
  return claims;
}

function failedIn(marks: readonly Mark[]): string[] {
  return [...new Set(marks.flatMap(({ failed }) => failed ?? []))];
}

export function sharedKeys(head: FixtureRun, base: FixtureRun): (key: string) => boolean {
  if (head.fingerprint === base.fingerprint) return () => true;
  const before = new Set(base.expectations);
  const shared = new Set(head.expectations?.filter((definition) => before.has(definition)));
  return (key) => isAmong(key, shared);
}
