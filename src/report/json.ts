import type { Comparison, FixtureComparison, Loosening, Metrics, Verdict } from "../model/comparison.js";
import type { SpecTotals } from "../model/run.js";
import { isStale, type Tally, type Trial, type Turn } from "../model/trial.js";
import { prose } from "../util/prose.js";
import { placeOf, reproduceCommand } from "./entry.js";
import { groupsOf } from "./groups.js";
import { type JsonJudgement, jsonJudgements } from "./judge.js";
import { logLine, logText } from "./safe-text.js";
import { noticesOf } from "./wording.js";

type AsCompared = "id" | "status" | "spec" | "blocking" | "harm" | "unconfirmed" | "changedPath" | "newWrongWrites";
type Edits = "change" | "protected" | "renamedFrom" | "renamedTo";

export interface JsonFixture extends Tally, Pick<FixtureComparison, AsCompared | Edits> {
  description?: string;
  tags?: string[];
  /** Of the trial that explains the status. `turn` counts from 0, as in the agent's request. */
  failures: { check: string; rule?: string; message: string; turn?: number; line?: number }[];
  /** The rules that it is not held to. */
  waived?: string[];
  /** How the simulated user's conversation ended in that trial, and what was said. */
  user?: { ending: NonNullable<Trial["user"]>["ending"]; turns: Pick<Turn, "input" | "output">[] };
  replayed?: true;
  /** The base's model replies decided it. */
  reused?: true;
  /** How its requests first differ from the base's. */
  nowSees?: string;
  /** It fell because the model drifted. */
  drifted?: true;
  /** Set when the recording is stale or missing. */
  recordCommand?: string;
  file?: string;
  line?: number;
  base?: Tally;
  loosening?: { verdict: Loosening["verdict"]; reasons: { check?: string; message: string; turn?: number }[] };
  error?: string;
  notes: string[];
  /** One for each rubric of each trial that came before the judge. */
  judge?: JsonJudgement[];
}

/** What `--json` prints. Keys may be added, but none changes its meaning. */
export interface JsonReport {
  /** Also true when the run could not be evaluated. */
  blocked: boolean;
  verdict: Verdict;
  error?: string;
  fixtures: JsonFixture[];
  suiteDrop?: Comparison["suiteDrop"];
  metrics: Metrics;
  specs: SpecTotals;
  shared?: Comparison["shared"];
  notes: string[];
}

const NO_SPECS: SpecTotals = { passed: 0, failed: 0, skipped: 0 };

export function jsonReport(comparison: Comparison, cli = "trajectory-eval"): JsonReport {
  const { verdict, errors, fixtures, metrics, head, shared } = comparison;
  const causes = [
    ...errors,
    ...groupsOf(comparison).problems.flatMap(({ id, head }) =>
      head?.example?.error ? [prose`${id}: ${head.example.error}`] : [],
    ),
  ];
  return {
    blocked: verdict !== "pass",
    verdict,
    error: verdict === "error" ? causes.map(logLine).join("\n") : undefined,
    fixtures: fixtures.map((fixture) => jsonFixture(fixture, comparison, cli)),
    suiteDrop: comparison.suiteDrop,
    metrics,
    specs: head.specs ?? NO_SPECS,
    shared,
    notes: noticesOf({ ...comparison, errors: [] }).map(logLine),
  };
}

/** For a run that ended before it had any result. */
export function jsonError(message: string): JsonReport {
  return {
    blocked: true,
    verdict: "error",
    error: logText(message),
    fixtures: [],
    metrics: {
      successRate: 0,
      successInterval: [0, 1],
      passHatK: [],
      passAtK: [],
      toolCalls: 0,
      seconds: 0,
      wrongWrites: 0,
    },
    specs: NO_SPECS,
    notes: [],
  };
}

function jsonFixture(fixture: FixtureComparison, comparison: Comparison, cli: string): JsonFixture {
  const { id, status, spec, blocking, head, base, change, loosening, changedPath, notes } = fixture;
  const { failures = [], error, user, turns = [] } = head?.example ?? {};
  const nowSees = head?.fixture.nowSees;
  return {
    id,
    description: head?.fixture.description,
    tags: head?.fixture.tags,
    status,
    spec,
    passes: head?.passes ?? 0,
    trials: head?.trials ?? 0,
    failures: failures.map(({ check, rule, message, turn, line }) => ({
      check,
      rule,
      message: logLine(message),
      turn,
      line,
    })),
    blocking,
    harm: fixture.harm,
    waived: head?.fixture.scenario.waive,
    unconfirmed: fixture.unconfirmed,
    user: user && { ending: user.ending, turns: turns.map(({ input, output }) => ({ input, output })) },
    replayed: head?.example?.models === "replayed" || undefined,
    reused: head?.fixture.reuse && true,
    nowSees: nowSees && logLine(prose`${nowSees.what} ${nowSees.how}`),
    drifted: head?.fixture.drifted,
    recordCommand: head?.example && isStale(head.example) ? reproduceCommand(id, comparison, cli, true) : undefined,
    ...placeOf(fixture, comparison),
    base: base && { passes: base.passes, trials: base.trials },
    change,
    loosening: loosening && {
      verdict: loosening.verdict,
      reasons: loosening.reasons.map(({ check, message, turn }) => ({ check, message: logLine(message), turn })),
    },
    protected: fixture.protected,
    renamedFrom: fixture.renamedFrom,
    renamedTo: fixture.renamedTo,
    changedPath,
    newWrongWrites: fixture.newWrongWrites,
    error: error && logLine(error),
    notes: notes.map(logLine),
    judge: jsonJudgements(fixture),
  };
}
