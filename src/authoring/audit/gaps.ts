import type { Checks, Expect, Scenario } from "../../model/fixture.js";
import { type Attempt, type GradedTrial, passed, stepsOf } from "../../model/trial.js";
import type { Json } from "../../util/json.js";
import { type Prose, plainText } from "../../util/prose.js";
import { entryNameOf } from "../calls.js";
import { describe, type Mutant, type Mutation, mutantsOf, type Tools } from "./mutants.js";
import { REMEDY_KEYS, type RemedyKey, remediesFor, writtenValue } from "./remedies.js";
import { toolsNamedIn } from "./tools.js";

/** A trial gets this many mutants at most, and fewer once they would add up to more steps than `steps`. */
const BUDGET = { mutants: 200, steps: 100_000, fewestMutants: 5 };

export type Grade = (scenario: Scenario, attempt: Attempt) => Promise<GradedTrial>;

/** A trial that passed, and what is known of its tools. */
export interface Subject {
  trial: GradedTrial;
  tools: Tools;
}

export interface Survivor {
  mutation: Mutation;
  tool: string;
  message: Prose;
  /** From 0, the most dangerous. */
  rank: number;
  /** The fixture's checks that were graded on the real run's values, and that the real change might fail. */
  mayNotice: (keyof Checks)[];
}

/** The mutants of one turn that pass, and that one line would catch. */
export interface Gap {
  /** From 0. */
  turn: number;
  survivors: Survivor[];
  /** Absent where no one line was found that does. `replaces` is the line of that key, if the fixture has it. */
  fix?: { key: RemedyKey; value: Json; replaces?: number };
}

export interface Findings {
  mutants: number;
  /** Left out to bound the work. */
  untried: number;
  /** The most dangerous first. */
  gaps: Gap[];
}

/** Mutates each trial and grades it again. Every suggested line keeps all of them passing, and catches its survivors. */
export async function auditScenario(scenario: Scenario, subjects: readonly Subject[], grade: Grade): Promise<Findings> {
  // Lines build on one another, so that all of them can be added together.
  const blocks = scenario.user ? [scenario.expect] : scenario.turns.map(({ expect }) => expect);
  const stronger: Expect[] = blocks.map((expect = {}) => expect);
  // A simulated user's turns have no checks of their own, so a line goes to the conversation's.
  const blockOf = ({ turn }: Mutant): number => (scenario.user ? 0 : turn);
  const passes = async (turn: number, expect: Expect, attempt: Attempt): Promise<boolean> => {
    const turns = scenario.turns.map((each, at) => (at === turn ? { ...each, expect } : each));
    return passed(await grade({ ...scenario, ...(scenario.user ? { expect } : { turns }) }, attempt));
  };
  const findRemedy = async (
    mutant: Mutant,
    mutated: Attempt,
    { trial, tools }: Subject,
  ): Promise<RemedyKey | undefined> => {
    const turn = blockOf(mutant);
    const [written, current = {}] = [blocks[turn], stronger[turn]];
    const suggested = REMEDY_KEYS.filter((key) => current[key] !== written?.[key]).map((key) => ({
      [key]: current[key],
    }));
    const fresh = remediesFor(
      mutant,
      current,
      scenario.user ? stepsOf(trial) : (trial.turns[turn]?.steps ?? []),
      tools.writes,
    );
    for (const remedy of [...suggested, ...fresh]) {
      const expect = { ...written, ...remedy };
      if (await passes(turn, expect, mutated)) continue;
      if ((await Promise.all(subjects.map((each) => passes(turn, expect, each.trial)))).includes(false)) continue;
      stronger[turn] = { ...current, ...remedy };
      return Object.keys(remedy)[0] as RemedyKey;
    }
    return undefined;
  };

  const findings: Findings = { mutants: 0, untried: 0, gaps: [] };
  const groups = new Map<string, { turn: number; key?: RemedyKey; survivors: Survivor[] }>();
  const reported = new Set<string>();
  const tried = new Set<string>();
  for (const subject of subjects) {
    const { trial, tools } = subject;
    const all = trial.turns
      .flatMap(({ steps }, turn) => mutantsOf(steps, turn, tools, listedIn(scenario, turn)))
      .sort((a, b) => a.rank - b.rank);
    const affordable = Math.floor(BUDGET.steps / subjects.length / stepsOf(trial).length);
    const chosen = all.slice(0, Math.min(BUDGET.mutants, Math.max(BUDGET.fewestMutants, affordable)));
    findings.untried += all.length - chosen.length;
    for (const mutant of chosen) {
      const { mutation, call, rank } = mutant;
      const turn = blockOf(mutant);
      const message = describe(mutant);
      // The same change to another trial is the same finding.
      const identity = `${turn} ${plainText(message)}`;
      tried.add(identity);
      if (reported.has(identity)) continue;
      const turns = trial.turns.map((each, at) => (at === mutant.turn ? { ...each, steps: mutant.steps() } : each));
      const mutated = { ...trial, turns };
      if (!passed(await grade(scenario, mutated))) continue;
      reported.add(identity);
      const key = await findRemedy(mutant, mutated, subject);
      const group = groups.get(`${turn} ${key}`) ?? { turn, key, survivors: [] };
      groups.set(`${turn} ${key}`, group);
      group.survivors.push({
        mutation,
        tool: entryNameOf(call),
        message,
        rank,
        mayNotice: mayNotice(mutant, scenario),
      });
    }
  }

  findings.mutants = tried.size;
  for (const { turn, key, survivors } of groups.values()) {
    const replaces = key && blocks[turn]?.lines?.[key];
    const fix = key && { key, value: writtenValue(key, stronger[turn] ?? {}), replaces };
    findings.gaps.push({ turn, survivors: survivors.sort((a, b) => dangerOf(a) - dangerOf(b)), fix });
  }
  findings.gaps.sort((a, b) => dangerOf(a.survivors[0]) - dangerOf(b.survivors[0]));
  return findings;
}

function listedIn({ turns, expect }: Scenario, turn: number): string[] {
  return [turns[turn]?.expect, expect].flatMap((block) => toolsNamedIn(block ?? {}));
}

/** Lower is worse. A write that the end state is likely to show counts for less than any that nothing watches. */
export function dangerOf(survivor: Survivor | undefined): number {
  if (survivor === undefined) return Number.MAX_SAFE_INTEGER;
  const { rank, mayNotice: checks } = survivor;
  return checks.includes("state") || checks.includes("unchanged")
    ? 4.5 + rank / 100
    : rank + (checks.length > 0 ? 0.1 : 0);
}

/** A mutant keeps the real run's state and output, which a real change of path may not. `grade` is not run on mutants. */
function mayNotice({ mutation, turn, touchesWrite }: Mutant, scenario: Scenario): (keyof Checks)[] {
  const later = [...scenario.turns.slice(turn).map(({ expect }) => expect), scenario.expect];
  const changesResults = mutation === "drop" || mutation === "fail" || mutation === "argument";
  const changesState = touchesWrite && mutation !== "swap";
  const affected = {
    state: changesState,
    unchanged: changesState,
    output: changesResults,
    throws: changesResults,
    grade: true,
  };
  return (["state", "unchanged", "output", "throws", "grade"] as const).filter(
    (check) => affected[check] && later.some((expect) => expect?.[check] !== undefined),
  );
}
