// Chooses, as trials end, the few of each fixture that a later run can reuse.
import { packedTraffic } from "../baseline/packing.js";
import { markOf, wasCutOff } from "../gate/marks.js";
import type { FixtureRun, KeptTraffic, KeptTrial } from "../model/run.js";
import { isToolCall } from "../model/trajectory.js";
import { passed, secondsOf, stepsOf, type Trial } from "../model/trial.js";
import type { Reusing } from "../trial/plugin.js";
import { memo } from "../util/memo.js";

/** Each takes another path, so that more of the code is checked with no model call. */
const MAX_PASSING = 3;

export interface TrialTraffic {
  /** Packs the trial's traffic, which takes time. */
  pack?(): KeptTraffic | undefined;
  reusing?: Reusing;
}

type Candidate = Pick<KeptTrial, "traffic" | "seconds" | "trial"> & { index: number };

export class Keeping {
  /** By fixture and path. All failing trials count as one path. */
  private readonly candidates = new Map<string, Map<string, Candidate[]>>();
  /** By fixture, what today's code made of a merged pull request's trial. It is kept, though it is no result. */
  private readonly takenUp = new Map<string, Trial>();

  takeUp(id: string, played: Trial): void {
    this.takenUp.set(id, played);
  }

  /** Given the trials that late calls have changed. */
  settle(late: ReadonlyMap<Trial, Trial>): void {
    for (const [id, played] of this.takenUp) this.takenUp.set(id, late.get(played) ?? played);
  }

  note(id: string, trial: Trial, { pack, reusing }: TrialTraffic): void {
    if (trial.error || trial.outage || wasCutOff(trial)) return;
    const paths = memo(this.candidates, id, () => new Map<string, Candidate[]>());
    const { index } = trial;
    if (reusing && trial.models === "reused") {
      const traffic = pack?.();
      if (traffic) memo(paths, "reused", () => []).push({ ...reusing.kept, traffic: packedTraffic(traffic), index });
      return;
    }
    if (reusing?.dry) return;
    const calls = stepsOf(trial).filter(isToolCall);
    const path = passed(trial) ? JSON.stringify(calls.map(({ name }) => name).sort()) : "failing";
    const passing = [...paths.keys()].filter((key) => key.startsWith("[")).length;
    if (trial.models || paths.has(path) || passing >= (passed(trial) ? MAX_PASSING : 1)) return;
    const traffic = pack?.();
    if (traffic)
      paths.set(path, [
        { traffic: packedTraffic(traffic), index, trial: reusing?.kept.trial ?? index, seconds: secondsOf(trial) },
      ]);
  }

  /** By their final outcomes, since a call that came late may have changed one. */
  keptOf({ id, results }: FixtureRun): KeptTrial[] | undefined {
    const taken = this.takenUp.get(id);
    const trials = taken && passed(taken) ? [...results, taken] : results;
    const kept = [...(this.candidates.get(id)?.values() ?? [])].flat().flatMap(({ index, ...candidate }) => {
      const trial = trials.find((each) => each.index === index);
      if (trial === undefined) return [];
      const judgements = trial.judgements?.filter(({ verdict }) => verdict !== "not-judged");
      return { ...candidate, outcome: markOf(trial), judgements };
    });
    const passing = kept.filter(({ outcome }) => !outcome.failed?.length);
    return kept.length === 0 ? undefined : passing.length > 0 ? passing : kept.slice(0, 1);
  }
}
