// Until a trial passes, a fixture that sometimes does has nothing to keep for reuse, and every later run would pay for it.
import type { FixtureRun, KeptTrial, Run } from "../model/run.js";
import { passed, type Trial } from "../model/trial.js";
import { fixturesById } from "./compare-runs.js";
import { changeIn, inheritedBy } from "./history.js";
import { hasFailedEnough } from "./reuse.js";
import type { Terms } from "./terms.js";

export interface Offers {
  /** The runs of the pull requests that this push merged, newest first. */
  runs(): AsyncIterable<Run>;
  /** Plays a trial of theirs with today's code, and asks no model. */
  play(fixture: FixtureRun, offered: KeptTrial): Promise<Trial>;
  /** Keeps it for reuse. It is no result of this run. */
  takeUp(fixture: FixtureRun, played: Trial): void;
}

interface Search {
  fixtures: readonly FixtureRun[];
  bases: ReadonlyMap<string, FixtureRun>;
  terms: Terms;
  offers?: Offers;
  each(work: (fixture: FixtureRun) => Promise<void>): Promise<void>;
  addTrial(fixture: FixtureRun): Promise<void>;
}

/** Looks first among the trials that the merged pull request has paid for, and only then asks the model. */
export async function findPasses({ fixtures, bases, terms, offers, each, addTrial }: Search): Promise<void> {
  const found = new Set<FixtureRun>();
  const needsPass = (fixture: FixtureRun): boolean =>
    !found.has(fixture) &&
    fixture.results.every((trial) => !passed(trial) && !trial.error && trial.modelRequests?.live) &&
    !hasFailedEnough(fixture) &&
    inheritedBy(fixture, bases.get(fixture.id)).some(({ failed }) => !failed?.length) &&
    changeIn(fixture, bases.get(fixture.id), terms) !== "confirmed";

  if (offers && fixtures.some(needsPass)) {
    for await (const run of offers.runs()) {
      const earlier = fixturesById(run);
      await each(async (fixture) => {
        const { offered, fingerprint } = earlier.get(fixture.id) ?? {};
        if (offered === undefined || fingerprint !== fixture.fingerprint || !needsPass(fixture)) return;
        const trial = await offers.play(fixture, offered);
        if (trial.models !== "reused" || trial.nowSees || trial.error) return;
        if (passed(trial)) {
          found.add(fixture);
          offers.takeUp(fixture, trial);
        } else if (offered.outcome.failed?.length) fixture.failedOffers = (fixture.failedOffers ?? 0) + 1;
      });
      if (!fixtures.some(needsPass)) break;
    }
  }
  await each(async (fixture) => {
    while (needsPass(fixture)) await addTrial(fixture);
  });
}
