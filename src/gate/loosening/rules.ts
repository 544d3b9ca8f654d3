import { gradeAttempt } from "../../checks/grade.js";
import { contentOf } from "../../checks/rules.js";
import type { Loosening, LooseningReason } from "../../model/comparison.js";
import type { Rule } from "../../model/fixture.js";
import type { FixtureRun, Run } from "../../model/run.js";
import { passed } from "../../model/trial.js";
import { canonicalJson } from "../../util/json.js";
import { joinProse, type Prose, prose } from "../../util/prose.js";

/** The base's rules that the head no longer has as they were, under any name. */
export function changedRules(head: Run, base: Run): Rule[] {
  const kept = new Set(head.rules?.map((rule) => canonicalJson(contentOf(rule))));
  return base.rules?.filter((rule) => !kept.has(canonicalJson(contentOf(rule)))) ?? [];
}

/** Dropping or waiving a rule loosens a fixture whatever its agent does. Editing one does if the old form would fail it. */
export async function findLooserRules(
  fixture: FixtureRun,
  before: FixtureRun,
  runs: { head: Run; base: Run; changed: readonly Rule[] },
): Promise<Loosening | undefined> {
  const passing = fixture.results.filter(passed);
  const held = (rule: Rule): boolean => passing.length > 0 && !before.scenario.waive?.includes(rule.name);
  const reasons = (runs.base.rules ?? []).filter(held).flatMap((rule): LooseningReason[] => {
    const isDropped = runs.changed.includes(rule) && !runs.head.rules?.some(({ name }) => name === rule.name);
    const how = isDropped ? "dropped" : fixture.scenario.waive?.includes(rule.name) && "waived";
    return how ? [{ check: "rules", rule: rule.name, message: prose`the rule ${rule.name} was ${[how]}` }] : [];
  });
  const edited = runs.changed.filter((rule) => held(rule) && !reasons.some((reason) => reason.rule === rule.name));
  const scenario = {
    ...fixture.scenario,
    turns: fixture.scenario.turns.map(({ input }) => ({ input })),
    mocks: undefined,
    expect: undefined,
  };
  const doubts: LooseningReason[] = [];
  for (const trial of edited.length > 0 ? passing : []) {
    if (trial.outline) {
      doubts.push({ check: "rules", message: ["values that the base's rules need were not stored"] });
      continue;
    }
    const { failures, error } = await gradeAttempt(scenario, trial, { writes: [], rules: edited });
    if (error) doubts.push({ check: "rules", message: error });
    const broken = failures.filter(({ check }) => check === "rules");
    reasons.push(...broken);
    if (broken.length > 0) break;
  }
  if (reasons.length > 0) return { verdict: "loosened", reasons };
  return doubts.length > 0 ? { verdict: "unknown", reasons: doubts.slice(0, 1) } : undefined;
}

export function notesOnWaivers({ fixtures, rules = [] }: Run): Prose[] {
  return rules.flatMap(({ name }) => {
    const ids = fixtures.filter(({ scenario }) => scenario.waive?.includes(name)).map(({ id }) => prose`${id}`);
    const more = ids.length > 10 ? [` and ${ids.length - 10} more`] : [];
    return ids.length > 0 ? [prose`The rule ${name} is waived for ${joinProse(ids.slice(0, 10))}${more}.`] : [];
  });
}
