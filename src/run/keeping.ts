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
  /** Packs a live trial's traffic, which takes time. */
  pack?(): KeptTraffic | undefined;
  reusing?: Reusing;
}

type Candidate = Pick<KeptTrial, "traffic" | "seconds" | "trial"> & { index: number };

export class Keeping {
  /** By fixture and path. All failing trials count as one path. */
  private readonly candidates = new Map<string, Map<string, Candidate[]>>();
  /** By fixture, a merged pull request's trial, and what today's code made of it. */
  private readonly takenUp = new Map<string, { offered: KeptTrial; played: Trial }>();

  takeUp(id: string, offered: KeptTrial, played: Trial): void {
    this.takenUp.set(id, { offered, played });
  }

  /** Given the trials that late calls have changed. */
  settle(late: ReadonlyMap<Trial, Trial>): void {
    for (const entry of this.takenUp.values()) entry.played = late.get(entry.played) ?? entry.played;
  }

  note(id: string, trial: Trial, { pack, reusing }: TrialTraffic): void {
    if (trial.error || trial.outage || wasCutOff(trial)) return;
    const paths = memo(this.candidates, id, () => new Map<string, Candidate[]>());
    const { index } = trial;
    if (reusing && trial.models === "reused") {
      memo(paths, "reused", () => []).push({ ...reusing.kept, index });
      return;
    }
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
    const kept = [...(this.candidates.get(id)?.values() ?? [])].flat().flatMap(({ index, ...candidate }) => {
      const trial = results.find((each) => each.index === index);
      if (trial === undefined) return [];
      const judgements = trial.judgements?.filter(({ verdict }) => verdict !== "not-judged");
      return { ...candidate, outcome: markOf(trial), judgements };
    });
    const passing = kept.filter(({ outcome }) => !outcome.failed?.length);
    const taken = this.takenUp.get(id);
    if (passing.length === 0 && taken && passed(taken.played)) return [taken.offered];
    return kept.length === 0 ? undefined : passing.length > 0 ? passing : kept.slice(0, 1);
  }
}
