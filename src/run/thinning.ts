// Keeps a large run small: every trial's outcome, and the full record of the few that reports and regrading need.
import { changedRules } from "../gate/loosening/rules.js";
import { keysOf } from "../gate/marks.js";
import type { Baseline } from "../model/baseline.js";
import type { FixtureRun, Run } from "../model/run.js";
import type { Step } from "../model/trajectory.js";
import { passed, type Trial, type Turn } from "../model/trial.js";
import { stringifyJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { memo } from "../util/memo.js";

export class Thinning {
  private size = 0;
  /** By fixture and kind of outcome, the lowest number of a trial that is whole. */
  private readonly firsts = new Map<string, Map<string, number>>();

  /** The passing trials of the `regraded` ids stay whole. */
  constructor(private readonly regraded: ReadonlySet<string> = new Set()) {}

  /** What to keep of a trial as it finishes. They finish in any order, so this keeps more than `finish` does. */
  keep(id: string, trial: Trial): Trial {
    if (!this.isLarge) this.size += stringifyJson(trial).length;
    if (!this.isLarge) return trial;
    const firsts = memo(this.firsts, id, () => new Map<string, number>());
    return this.thin(id, trial, firsts);
  }

  /** A fixture's results, once all of the run's have been through `keep`. */
  finish({ id, results }: Pick<FixtureRun, "id" | "results">): Trial[] {
    const firsts = new Map<string, number>();
    return this.isLarge ? results.map((trial) => this.thin(id, trial, firsts)) : results;
  }

  private get isLarge(): boolean {
    return this.size > LIMITS.wholeRunBytes;
  }

  private thin(id: string, trial: Trial, firsts: Map<string, number>): Trial {
    if (trial.outline || (passed(trial) && this.regraded.has(id))) return trial;
    const kind = kindOf(trial);
    if ((firsts.get(kind) ?? Infinity) < trial.index) return outlineOf(trial);
    firsts.set(kind, trial.index);
    return trial;
  }
}

/** For fixtures whose trials have all finished, and will not be graded again. */
export function thinned(fixtures: readonly FixtureRun[]): FixtureRun[] {
  const thinning = new Thinning();
  for (const { id, results } of fixtures) for (const trial of results) thinning.keep(id, trial);
  return fixtures.map((fixture) => ({ ...fixture, results: thinning.finish(fixture) }));
}

/** The ids whose passing trials may be held to the base's expectations, to tell whether an edit loosened them. */
export function regradedIn(head: Run, baseline: Baseline): Set<string> {
  if (baseline.kind !== "found") return new Set();
  const base = baseline.run;
  const isAll =
    changedRules(head, base).length > 0 || base.settings.writes.some((tool) => !head.settings.writes.includes(tool));
  const fingerprints = new Map(base.fixtures.map(({ id, fingerprint }) => [id, fingerprint]));
  const sent = new Set(base.fixtures.map(({ sends }) => sends));
  // A new id that sends what an old one did may be a rename.
  const isEdited = ({ id, fingerprint, sends }: FixtureRun): boolean =>
    fingerprints.has(id) ? fingerprints.get(id) !== fingerprint : sent.has(sends);
  return new Set(head.fixtures.filter((fixture) => isAll || isEdited(fixture)).map(({ id }) => id));
}

/** Reports take as their example the first trial to fail an expectation, or the first with the most wrong writes. */
function kindOf({ error, failures, judgements = [] }: Trial): string {
  return JSON.stringify([
    error !== undefined,
    failures.map((failure) => [keysOf(failure), failure.wrongWrites && [failure.subject, failure.wrongWrites]]),
    judgements.map(({ verdict }) => verdict),
  ]);
}

/** All that the gate and the metrics read. */
function outlineOf({ stateBefore: _state, log: _log, ...trial }: Trial): Trial {
  return { ...trial, turns: trial.turns.map(outlineOfTurn), outline: true };
}

function outlineOfTurn({ output: _output, state: _state, steps, repeat, ...turn }: Turn): Turn {
  return { ...turn, steps: steps.map(outlineOfStep), repeat: repeat && outlineOfTurn(repeat) };
}

function outlineOfStep(step: Step): Step {
  if (step.kind === "message") return { ...step, text: "" };
  if (step.kind === "model") return { ...step, args: undefined, text: undefined };
  return { ...step, args: undefined, rawArgs: undefined, result: undefined };
}
