// What the settings of both sides, and the noise that they show, come to. docs/gate.md gives the rule.
import { DEFAULT_ALPHA } from "../model/config.js";
import { harmOf } from "../model/expectation.js";
import type { FixtureRun, Run, RunSettings, Sampling } from "../model/run.js";
import { markOf, meets, showsNoise } from "./marks.js";

export interface Terms extends Sampling {
  retries: number;
  /** The true base commit has been asked. */
  asked: boolean;
  noisyBase: boolean;
  /** On either side. */
  noisy: boolean;
  /** The identities of the tools and rules that base breaks by chance. */
  chanceHarm: ReadonlySet<string>;
}

export function samplingOf({ settings, fixtures }: Pick<Run, "settings" | "fixtures">): Sampling {
  return settings.sampling ?? { trials: 1, alpha: DEFAULT_ALPHA, tested: Math.max(1, fixtures.length), floors: 0 };
}

/** Of the two sides' settings the stricter decides, or one line of a change could switch the gate off for it. */
export function termsOf(head: Run, base: Run | undefined): Terms {
  const sampling = samplingOf(head);
  const before: RunSettings = base?.settings ?? head.settings;
  const noisyBase = base !== undefined && ((base.memory?.noise ?? 0) > 0 || base.fixtures.some(showsNoise));
  // What reused replies decide takes no share of `alpha`.
  const reused = head.fixtures.filter(({ reuse }) => reuse);
  return {
    ...sampling,
    tested: Math.max(1, sampling.tested - reused.length),
    floors: sampling.floors - reused.filter(({ minPassRate }) => minPassRate !== undefined).length,
    alpha: Math.max(sampling.alpha, before.sampling?.alpha ?? 0),
    retries: Math.min(head.settings.retries, before.retries),
    asked: head.asked !== undefined,
    noisyBase,
    noisy: noisyBase || head.fixtures.some(showsNoise),
    chanceHarm: new Set([
      ...Object.keys(base?.memory?.chanceHarm ?? {}),
      ...(base?.fixtures.flatMap(chanceHarmIn) ?? []),
    ]),
  };
}

/** The tools and rules that some trials broke and others did not, in this run or in the history that it ends. */
export function chanceHarmIn({ results, history = [], reuse }: FixtureRun): string[] {
  if (reuse) return [];
  const own = results.map(markOf);
  const found: string[] = [];
  for (const { failed = [] } of own) {
    for (const key of failed) {
      const harm = harmOf(key);
      if (harm && [...history, ...own].some((mark) => meets(mark, key))) found.push(harm);
    }
  }
  return found;
}

/** The chance of a false alarm that each test may take. Together they leave a twentieth of `alpha` to harm at first sight. */
export function levelOf(
  test: "fixture" | "harm" | "floor" | "suite",
  { alpha, tested, floors, chanceHarm }: Terms,
): number {
  const forFloors = floors > 0 ? 0.2 : 0;
  const forSuite = tested > 1 ? 0.7 - forFloors : 0;
  const shares = {
    suite: forSuite,
    floor: forFloors / floors,
    harm: 0.05 / tested / chanceHarm.size,
    fixture: (0.9 - forFloors - forSuite) / tested,
  };
  return alpha * shares[test];
}
