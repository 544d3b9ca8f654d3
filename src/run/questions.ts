// One run's questions to the true base commit, and what its reports say of those that got no answer.
import { compare } from "../gate/compare.js";
import { sizesOf } from "../gate/sizes.js";
import { termsOf } from "../gate/terms.js";
import type { Baseline } from "../model/baseline.js";
import type { Run } from "../model/run.js";
import { type Prose, prose } from "../util/prose.js";
import type { SuiteRun } from "./context.js";
import type { AskBase } from "./evaluate.js";
import { buildAgent, buildsSharedImage } from "./prepare.js";
import type { Sampling } from "./sampling.js";

interface Questions {
  ask: Sampling["askBase"];
  /** Against a stand-in, a fixture may have been removed, skipped or loosened by the base's own commits. */
  askAboutProtected(head: Run): Promise<Run>;
  notes(): Prose[];
}

export function openQuestions(run: SuiteRun, baseline: Baseline, askBase: AskBase | undefined): Questions {
  const notes: Prose[] = [];
  let isUnanswered = false;
  const answer = async (trials: ReadonlyMap<string, number>, head: Run): Promise<Run["asked"]> => {
    if (askBase === undefined || isUnanswered) return undefined;
    const { asked, notes: said } = await askBase(trials, head);
    isUnanswered = asked === undefined;
    notes.push(...said);
    if (isUnanswered && baseline.kind === "found")
      notes.push(prose`The base commit could not be asked whether it fails too, so the stored run decides.`);
    return asked;
  };

  return {
    ask:
      askBase &&
      (async (trials, head) => {
        const asked = await answer(trials, head);
        if (buildsSharedImage(run.suite.config)) await buildAgent(run);
        return asked;
      }),
    async askAboutProtected(head) {
      const trials = askBase ? await protectedIn(head, baseline, run) : undefined;
      const asked = trials?.size ? await answer(trials, head) : undefined;
      if (asked === undefined) return head;
      const { ids = [], fixtures = [] } = head.asked ?? {};
      return { ...head, asked: { ...asked, ids: [...ids, ...asked.ids], fixtures: [...fixtures, ...asked.fixtures] } };
    },
    notes: () => notes,
  };
}

/** The trials to ask for, of each fixture that `protect` would block on a stand-in's word. */
async function protectedIn(head: Run, baseline: Baseline, { suite }: SuiteRun): Promise<Map<string, number>> {
  if (baseline.kind !== "found" || !baseline.standsInFor) return new Map();
  const stored = baseline.run;
  if (!head.settings.protect && !stored.settings.protect && !head.asked?.settings?.protect) return new Map();
  const { verdict, fixtures } = await compare(head, baseline);
  if (verdict === "error") return new Map();
  const blocked = fixtures.flatMap((each) => (each.protected ? [each.id, each.renamedFrom ?? each.id] : []));
  // Only the merge sees what was removed, and it can run nothing.
  const kept = new Set(suite.fixtures.map(({ id }) => id));
  const removed = head.shard?.index === 1 ? stored.fixtures.map(({ id }) => id).filter((id) => !kept.has(id)) : [];
  const { sampled, trials, cap } = sizesOf({}, termsOf(head, stored));
  const ids = [...blocked, ...removed].filter((id) => !head.asked?.ids.includes(id));
  return new Map(ids.map((id) => [id, sampled ? trials : cap]));
}
