// What a trial on the base's own model replies says of a change. docs/models.md gives the rule.
import { JUDGE_STAGE } from "../model/expectation.js";
import type { FixtureRun, KeptTrial } from "../model/run.js";
import { passed, secondsOf, type Trial } from "../model/trial.js";
import { sharedKeys } from "./claims.js";
import { markOf, sampleOf, tallyOfMarks } from "./marks.js";
import { HISTORY } from "./sizes.js";
import type { Terms } from "./terms.js";

/** Code that is slower by less may only have met a busier machine. */
const SLOWER_SECONDS = 2;

export interface Occasion {
  /** The run is to be stored as a baseline. */
  storing: boolean;
  /** The change is merged, so a break must show in the history, which takes live trials. */
  landed?: boolean;
  /** The baseline is an ancestor's, and the commits since may have broken or mended anything. */
  standIn: boolean;
  /** The config's, in seconds. */
  timeout?: number;
}

/** Plays a kept trial again with the new code, which asks the model live from the first request that differs. */
export type PlayKept = (kept: KeptTrial, fresh: boolean) => Promise<Trial>;

/** The base's trials that can speak for this fixture. */
export function keptFor(head: FixtureRun, base: FixtureRun | undefined, { storing, standIn }: Occasion): KeptTrial[] {
  if (base?.kept === undefined || head.minPassRate !== base.minPassRate) return [];
  // A new expectation gets its history from live trials only.
  if (storing && head.expectations?.some((key) => !base.expectations?.includes(key))) return [];
  return base.kept.filter(({ outcome }) => !standIn || !outcome.failed?.length);
}

/**
 * Gives a fixture its `reuse` and the trials that show it, or else leaves it to be run live. Of the trials played on the
 * way, one that was live from its first request is a fair sample, and the others count only for harm.
 */
export async function tryReuse(
  head: FixtureRun,
  base: FixtureRun,
  play: PlayKept,
  terms: Terms,
  occasion: Occasion,
): Promise<void> {
  const isShared = sharedKeys(head, base);
  const played: Trial[] = [];
  const playOne = async (kept: KeptTrial, fresh: boolean): Promise<Trial> => {
    played.push(await play(kept, fresh));
    return played.at(-1) as Trial;
  };
  const settle = ({ outcome, seconds }: KeptTrial, results: Trial[]): void => {
    head.results.push(...results);
    head.planned = results.length;
    head.reuse = { failed: outcome.failed?.filter(isShared) ?? [], seconds, standing: tallyOfMarks(sampleOf(base)) };
  };

  const all = keptFor(head, base, occasion);
  for (const kept of all) {
    const trial = await playOne(kept, false);
    const broken = brokenIn(trial, kept, isShared);
    if (broken.length === 0) {
      if (!isUnchanged(trial, kept, isShared) || mayBeTooSlow(trial, kept, head, base, occasion)) break;
      if (kept === all.at(-1)) return settle(kept, played);
      continue;
    }
    if (occasion.landed || occasion.standIn) break;
    const from = played.length - 1;
    // Code may roll dice of its own, and trials that ask no model cost little.
    let left = terms.noisy ? HISTORY - 1 : Math.max(1, terms.retries);
    for (; left > 0; left--) {
      const again = await playOne(kept, played.length === from + 1);
      if (!brokenIn(again, kept, isShared).some((key) => broken.includes(key))) break;
    }
    if (left === 0) return settle(kept, played);
    break;
  }
  head.failureOnReuse = played.find((trial) => trial.models === "reused" && !passed(trial))?.failures[0]?.message;
  for (const trial of played) {
    if (trial.error || trial.models === undefined) head.results.push(trial);
    else head.voided = [...(head.voided ?? []), trial];
  }
}

/** The expectations that the kept trial met, and that the code alone now fails. A judge's word is a model's. */
function brokenIn(trial: Trial, { outcome }: KeptTrial, isShared: (key: string) => boolean): string[] {
  if (trial.models !== "reused" || trial.error || outcome.stopped !== undefined) return [];
  const { failed = [] } = markOf(trial);
  return failed.filter((key) => isShared(key) && !key.startsWith(JUDGE_STAGE) && !outcome.failed?.includes(key));
}

function isUnchanged(trial: Trial, { outcome }: KeptTrial, isShared: (key: string) => boolean): boolean {
  if (trial.models !== "reused" || trial.error || trial.nowSees) return false;
  const { failed = [], amounts = {} } = markOf(trial);
  const before = outcome.failed?.filter(isShared) ?? [];
  return (
    failed.length === before.length &&
    failed.every((key) => before.includes(key) && (amounts[key] ?? 0) <= (outcome.amounts?.[key] ?? 0))
  );
}

/** Reused replies come at once, which leaves room under `timeout` and `limits.seconds` that a live model would take. */
function mayBeTooSlow(
  trial: Trial,
  { traffic, seconds }: KeptTrial,
  head: FixtureRun,
  base: FixtureRun,
  { timeout = Infinity }: Occasion,
): boolean {
  const limit = tightestSeconds(head);
  const whenLive = secondsOf(trial) + (traffic.waited ?? 0);
  if (whenLive > timeout) return true;
  return whenLive > limit && (whenLive > seconds + SLOWER_SECONDS || limit < tightestSeconds(base));
}

function tightestSeconds({ scenario: { expect, turns } }: FixtureRun): number {
  const all = [expect, ...turns.map((turn) => turn.expect)];
  return all.reduce((least, each) => Math.min(least, each?.limits?.seconds ?? Infinity), Infinity);
}

/** The trial in which reused replies showed that the change broke the fixture. A call that came late may show it too. */
export function breakOnReuse({ reuse, results }: FixtureRun): Trial | undefined {
  return reuse && results.find((trial) => markOf(trial).failed?.some((key) => !reuse.failed.includes(key)));
}

/** Of a fixture with no pass. A whole history's worth of failures on today's requests outweighs a pass on older ones. */
export function hasFailedEnough({ results, failedOffers = 0 }: FixtureRun): boolean {
  return results.length + failedOffers >= HISTORY;
}

/** A failing trial does not show what becomes of the path that passes, so it speaks only for a fixture that has none. */
export function keptAfter(fixture: FixtureRun): KeptTrial[] | undefined {
  const { kept = [], results, history = [], reuse } = fixture;
  const isSettled = reuse !== undefined || hasFailedEnough(fixture);
  const passes = results.some(passed) || (!isSettled && history.some(({ failed }) => !failed?.length));
  const usable = kept.filter(({ outcome }) => !passes || !outcome.failed?.length);
  return usable.length > 0 && !breakOnReuse(fixture) ? usable : undefined;
}
