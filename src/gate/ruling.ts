// One fixture's status. The scheduler asks after every trial, and the comparison once more at the end.
import type { Status } from "../model/comparison.js";
import { harmOf } from "../model/expectation.js";
import type { FixtureRun } from "../model/run.js";
import { isStale, passed, rateOf, type Tally, type Trial, tallyOf } from "../model/trial.js";
import { type Prose, prose } from "../util/prose.js";
import { plural } from "../util/text.js";
import { type Claim, claimsOf } from "./claims.js";
import { ruleOnFloor, sharesFloor } from "./floor.js";
import { keysOf, markOf, tallyOfShown, wasCutOff } from "./marks.js";
import { breakOnReuse } from "./reuse.js";
import { HISTORY, type Sizes, sizesOf } from "./sizes.js";
import { inverse, isWorse } from "./statistics.js";
import { levelOf, type Terms } from "./terms.js";

export interface Ruling {
  status: Status;
  /** Another trial could change it, or tell more. */
  open?: boolean;
  /** The trial that explains the status, where that is not just the first one to fail. */
  example?: Trial;
  note?: Prose;
  unconfirmed?: true;
  /** It blocks for harm. */
  harm?: true;
}

/** Why a claim blocks, if it does. */
interface Verdict {
  claim: Claim;
  blocks?: "harm" | "test" | "always";
  open?: boolean;
}

/** `base` is the base's run of what this fixture sends, if there is one. */
export function ruleOn(head: FixtureRun, base: FixtureRun | undefined, terms: Terms): Ruling {
  const { results } = head;
  if (head.skip !== undefined) return { status: "skipped" };
  if (results.every(passed) && !head.voided?.length && base?.results.some(passed) !== false)
    return { status: "passing" };
  const unevaluated = results.find((trial) => trial.error);
  if (unevaluated) {
    const note = head.failureOnReuse && prose`With the base's replies it fails: ${head.failureOnReuse}.`;
    return { status: "error", example: unevaluated, note };
  }
  if (head.reuse) return ruleOnReuse(head, head.reuse.failed);
  // Nothing was checked past the stale request, so no failure on base can excuse it.
  const stale = results.find(isStale);
  if (stale) return { status: base ? "newly-failing" : "failing", example: stale };

  const sizes = sizesOf(head, terms, base);
  const claims = claimsOf(head, base);
  const level = levelOf("fixture", terms) / countPatterns(claims);
  const excused = sharesFloor(head, base);
  const rules = { terms, sizes, level, excused };
  const verdicts = claims.map((claim) => judge(claim, head, rules));
  const retrying = !sizes.sampled && results.length <= terms.retries && claims.some(isNews);
  const blocking = verdicts.filter(({ blocks }) => blocks);
  const isSettled = blocking.some(({ open }) => !open);
  const open = !wouldRepeat(results) && (retrying || (!isSettled && verdicts.some((verdict) => verdict.open)));
  if (blocking.length > 0) return { ...blockOn(blocking, head, claims[0], terms), open };
  const ruling = { ...standingOf(claims[0], results, level, sizes), open };
  return ruleOnFloor(ruling, head, base, terms);
}

function ruleOnReuse(head: FixtureRun, failedOnBase: readonly string[]): Ruling {
  const example = breakOnReuse(head);
  if (example === undefined) return { status: head.results.every(passed) ? "passing" : "still-failing" };
  const isHarm = markOf(example).failed?.some((key) => harmOf(key) && !failedOnBase.includes(key));
  const note = ["The model's replies are those that base got, so the change broke this, and not the model."];
  return { status: "newly-failing", example, harm: isHarm || undefined, note };
}

function judge(
  claim: Claim,
  head: FixtureRun,
  { terms, sizes, level, excused }: { terms: Terms; sizes: Sizes; level: number; excused: boolean },
): Verdict {
  const { base, harm } = claim;
  const neverBroken = base === undefined || base.all.passes === base.all.trials;
  const isByChance = harm !== undefined && (excused || terms.chanceHarm.has(harm));
  if (harm !== undefined && neverBroken && !isByChance) return { claim, blocks: "harm" };
  const shown = claim.here.filter((met) => met !== undefined);
  if (!shown.includes(false) || base?.all.trials === 0) return { claim };

  const ownLevel = harm === undefined ? level : Math.min(level, levelOf("harm", terms));
  if (base && provesWorse(base.sample, shown, head.planned, ownLevel)) return { claim, blocks: "test" };
  const patience = patienceOf(claim, terms, sizes);
  if (neverBroken && !claim.here.slice(0, patience).includes(true) && claim.here.slice(0, patience).includes(false)) {
    return { claim, blocks: "always", open: head.results.length < patience };
  }
  const here = tallyOfShown(shown);
  const left = sizes.cap - head.results.length;
  // Above half of base's rate, more trials seldom confirm anything. The suite's test looks for such falls.
  const mayProve = base && left > 0 && rateOf(here) < rateOf(base.sample) / 2;
  return { claim, open: mayProve && isWorse(base.sample, { ...here, trials: here.trials + left }, ownLevel) };
}

/** How many trials must all fail before that blocks with no test. */
function patienceOf({ base }: Claim, terms: Terms, { sampled, trials, cap }: Sizes): number {
  if (!sampled) return cap;
  const wasSteady = terms.trials === "auto" && !terms.noisyBase;
  return base === undefined ? trials : wasSteady ? Math.min(cap, HISTORY) : cap;
}

/** The first "yes" stands, whatever trials follow it. */
function provesWorse(base: Tally, outcomes: readonly boolean[], planned: number, level: number): boolean {
  let passes = 0;
  return outcomes.some((met, at) => {
    passes += Number(met);
    const isLook = at + 1 >= Math.min(planned, outcomes.length) && (!met || at + 1 === planned);
    return isLook && isWorse(base, { passes, trials: at + 1 }, level);
  });
}

/** Claims that rise and fall together are one test. Harm has a share of its own. */
function countPatterns(claims: readonly Claim[]): number {
  if (claims.length === 1) return 1;
  const tested = claims.filter(({ base, harm }) => base && harm === undefined);
  return Math.max(1, new Set(tested.map(({ base, here }) => `${base?.pattern} ${here}`)).size);
}

/** Whether a trial failed something that base did not always fail. */
function isNews({ here, base }: Claim): boolean {
  return here.includes(false) && (base === undefined || base.all.passes > 0);
}

/** With the model's replies fixed, only a time-out, a crash or a reused process may be the machine's doing. */
function wouldRepeat(results: readonly Trial[]): boolean {
  return results.some((trial) => trial.models && !wasCutOff(trial) && !(trial.warm && trial.models === "replayed"));
}

function blockOn(blocking: readonly Verdict[], head: FixtureRun, whole: Claim, terms: Terms): Ruling {
  const rank = ({ claim, blocks }: Verdict): number => (blocks === "harm" ? 0 : claim.base ? 1 : 2);
  const { claim, blocks } = blocking.toSorted((a, b) => rank(a) - rank(b))[0] as Verdict;
  const status = blocking.some((verdict) => verdict.claim.base) ? "newly-failing" : "failing";
  const { key } = claim;
  const trials = [...head.results, ...(head.voided ?? [])];
  const failureIn = ({ failures }: Trial) =>
    failures.find((failure) => key !== undefined && keysOf(failure).includes(key));
  const example = head.results[claim.here.indexOf(false)] ?? trials.find(failureIn);
  const failure = example && failureIn(example);
  const ruling: Ruling = { status, example, harm: blocks === "harm" || undefined };
  if (blocks === "harm" && head.results.some(passed)) {
    const what = failure?.wrongWrites
      ? "made a wrong write"
      : failure?.check === "never"
        ? "made a forbidden call"
        : "broke a rule";
    return {
      ...ruling,
      note: [`It ${what}${claim.base ? " that base never made" : ""}, which no clean retry can undo.`],
    };
  }
  if (
    failure &&
    whole.base &&
    whole.base.all.passes < whole.base.all.trials &&
    !blocking.some((each) => each.claim === whole)
  ) {
    return { ...ruling, note: prose`It failed on base too, but now also fails in a new way: ${failure.message}.` };
  }
  const isUntested = terms.noisyBase && claim.base && blocking.every((verdict) => verdict.blocks === "always");
  if (!isUntested) return ruling;
  const thin = [plural(claim.base?.sample.trials ?? 0, "trial")];
  return { ...ruling, unconfirmed: true, note: prose`It blocks, though ${thin} on base cannot rule out chance.` };
}

/** The status of a fixture that does not block. */
function standingOf({ base }: Claim, results: readonly Trial[], level: number, { sampled }: Sizes): Ruling {
  const here = tallyOf(results);
  const alwaysFailed = base !== undefined && base.all.passes === 0;
  if (here.passes < here.trials) return { status: alwaysFailed && here.passes === 0 ? "still-failing" : "flaky" };
  if (!alwaysFailed) return { status: "passing" };
  if (!sampled || isWorse(inverse(base.sample), inverse(here), level)) return { status: "fixed" };
  const trials = [plural(here.trials, "passing trial")];
  return { status: "fixed", unconfirmed: true, note: prose`${trials} may be luck rather than a fix.` };
}

export function isBlocking({ status }: Ruling): boolean {
  return status === "newly-failing" || status === "failing";
}
