import type { Scenario } from "../model/fixture.js";
import { expectsOf, type Mock, type Rule } from "../model/fixture.js";
import { hasFault } from "../model/mock.js";
import { isCall, type Step, sumUsage } from "../model/trajectory.js";
import {
  type Attempt,
  type Failure,
  type GradedTrial,
  modelCallsOf,
  secondsOf,
  stateBeforeTurn,
  statesBeforeTurns,
  type Turn,
} from "../model/trial.js";
import type { Json } from "../util/json.js";
import { sumOf } from "../util/lists.js";
import { type Prose, prose } from "../util/prose.js";
import { RegexLimitError } from "../util/regex-time.js";
import { plural } from "../util/text.js";
import { findAborts, isUnexpected } from "./agent.js";
import { CannotEvaluate, type Check, type Finding, type Scope } from "./check.js";
import { gradeBothWays } from "./doubt.js";
import { keysOfFinding } from "./expectations.js";
import type { RunGrader } from "./grader.js";
import type { Origin } from "./match/call.js";
import { looksBack } from "./match/flow.js";
import { findIdleFaults } from "./mocks.js";
import { withPast } from "./past.js";
import { checksIn } from "./registry.js";
import { repliesOf } from "./replies.js";
import { gradeRules } from "./rules.js";
import { findOutOfTurns, turnsDue } from "./user.js";

export interface GradeOptions {
  /** The config's tools with side effects. */
  writes: readonly string[];
  rules?: readonly Rule[];
  /** Without it, `grade` cannot be evaluated. */
  runGrader?: RunGrader;
}

/** Grades each turn, then the conversation. A trial with an `error` has no failures; grading it again changes nothing. */
export function gradeAttempt(scenario: Scenario, attempt: Attempt, options: GradeOptions): Promise<GradedTrial> {
  return gradeBothWays(attempt, (reading) => gradeReading(scenario, reading, options));
}

async function gradeReading(
  scenario: Scenario,
  attempt: Attempt,
  { writes, rules = [], runGrader }: GradeOptions,
): Promise<GradedTrial> {
  if (attempt.error !== undefined) return { ...attempt, failures: [] };
  const refuse = (error: Prose): GradedTrial => ({ ...attempt, error, failures: [] });
  const inForce = rules.filter(({ name }) => !scenario.waive?.includes(name));
  const mayLookBack = inForce.length > 0 || expectsOf(scenario).some((expect) => looksBack(expect as Json));
  const seen = mayLookBack ? { ...attempt, turns: withPast(attempt.turns, scenario) } : attempt;
  const turns = turnScopes(scenario, seen, writes);
  const isShort = turns.length !== turnsDue(scenario, attempt);
  const unfinished = findOutOfTurns(attempt);
  const stopped =
    unfinished.length > 0 ||
    turns.some((scope) => hasStopped(scope) || (isShort && isUnexpected(scope.turn.repeat?.abort, scope)));
  if (isShort && !stopped) {
    return refuse(prose`the agent ran ${turns.length} of the fixture's ${[plural(scenario.turns.length, "turn")]}`);
  }
  const isGradedAsWhole = scenario.expect || scenario.mocks || inForce.length > 0;
  const conversation: Scope | undefined = !isGradedAsWhole
    ? undefined
    : {
        kind: "conversation",
        expect: scenario.expect ?? {},
        mocks: scenario.mocks ?? {},
        faults: turns.flatMap(({ faults }) => faults),
        turn: { ...joinTurns(seen, turnsDue(scenario, attempt) > 1), past: turns.at(-1)?.turn.past },
        replies: attempt.turns.flatMap(repliesOf),
        stateBefore: stateBeforeTurn(attempt, 0, scenario.state),
        mayThrow: turns.at(-1)?.mayThrow ?? false,
        writes,
      };

  // A simulated user's words are in the trial alone.
  const inputs = attempt.turns.map((turn, index) => turn.input ?? scenario.turns[index]?.input ?? null);
  const failures: Failure[] = [...unfinished];
  for (const [index, scope] of (conversation ? [...turns, conversation] : turns).entries()) {
    const numbered = scope.kind === "turn" && turnsDue(scenario, attempt) > 1;
    try {
      const found = await gradeScope(
        { ...scope, runGrader, input: scope === conversation ? inputs : inputs[index] },
        scope === conversation ? scenario.turns.length : index,
        scope === conversation ? stopped : hasStopped(scope),
      );
      if (scope === conversation) found.push(...gradeRules(inForce, scope, scenario.turns.length, stopped));
      const placed =
        scope === conversation
          ? found.map((failure) => countOnce(failure, failures))
          : found.map((failure) => (numbered ? { ...failure, turn: index } : failure));
      for (const failure of placed) failures.push(failure);
    } catch (error) {
      if (error instanceof RegexLimitError) return refuse([error.message]);
      if (!(error instanceof CannotEvaluate)) throw error;
      return refuse(numbered ? prose`turn ${index + 1}: ${error.reason}` : error.reason);
    }
  }
  return { ...attempt, failures: lessCountedCalls(failures) };
}

async function gradeScope(scope: Scope, stage: number, stopped: boolean): Promise<Failure[]> {
  const failures = findAborts(scope).map((finding): Failure => ({ check: "agent", ...finding }));
  for (const finding of stopped ? [] : findIdleFaults(scope)) failures.push({ check: "mocks", ...finding });
  for (const [check, value] of checksIn(scope.expect)) {
    const findings = stopped ? check.gradeAfterAbort?.(value, scope) : await findingsOf(check, value, scope);
    for (const { line = scope.expect.lines?.[check.key], fails, ...finding } of findings ?? []) {
      const keys = keysOfFinding(check, value, stage, { ...finding, fails });
      failures.push({ check: check.key, ...finding, keys, ...(line === undefined ? {} : { line }) });
    }
  }
  return failures;
}

export async function findingsOf<Value>(check: Check<Value>, value: Value, scope: Scope): Promise<Finding[]> {
  const findings = check.grade(value, scope);
  return check.confirm?.(value, scope, findings) ?? findings;
}

/** A turn's `writes` and the conversation's can both find one wrong write. */
function countOnce(failure: Failure, ofTurns: readonly Failure[]): Failure {
  const { wrongWrites, ...rest } = failure;
  if (wrongWrites === undefined) return failure;
  const left = ofTurns
    .filter((other) => other.check === failure.check || (isOfState(other) && isOfState(failure)))
    .filter(({ subject }) => subject === failure.subject)
    .reduce((count, counted) => count - (counted.wrongWrites ?? 0), wrongWrites);
  return left > 0 ? { ...rest, wrongWrites: left } : rest;
}

/** A wrong call and the item that it wrote are one wrong write. */
function lessCountedCalls(failures: readonly Failure[]): Failure[] {
  let calls = failures.reduce((sum, failure) => sum + (isOfState(failure) ? 0 : (failure.wrongWrites ?? 0)), 0);
  return failures.map((failure) => {
    const { wrongWrites, ...rest } = failure;
    if (wrongWrites === undefined || !isOfState(failure)) return failure;
    const left = wrongWrites - calls;
    calls = Math.max(0, -left);
    return left > 0 ? { ...rest, wrongWrites: left } : rest;
  });
}

function isOfState({ check }: Failure): boolean {
  return check === "state" || check === "unchanged";
}

function hasStopped(scope: Scope): boolean {
  return isUnexpected(scope.turn.abort, scope);
}

function turnScopes(scenario: Scenario, attempt: Attempt, writes: readonly string[]): Scope[] {
  const states = statesBeforeTurns(attempt, scenario.state);
  return attempt.turns.map((turn, index) => {
    const { expect = {}, mocks = {} } = scenario.turns[index] ?? {};
    const isLast = index === turnsDue(scenario, attempt) - 1;
    const mayThrow = expect.throws !== undefined || (isLast && scenario.expect?.throws !== undefined);
    const stateBefore = states[index];
    const inForce = scenario.mocks ? { ...scenario.mocks, ...mocks } : mocks;
    const faults = Object.keys(inForce).filter((name) => hasFault(inForce[name] as Mock));
    return { kind: "turn", expect, mocks, faults, turn, stateBefore, mayThrow, writes };
  });
}

export function joinTurns(attempt: Attempt, isConversation: boolean): Turn {
  const steps: (Step & { origin?: Origin })[] = [];
  let nextTick = 0;
  for (const [index, turn] of attempt.turns.entries()) {
    // Ticks restart each turn, so without an offset the calls of different turns would seem to overlap.
    const offset = nextTick;
    let made = 0;
    for (const step of turn.steps) {
      if (!isCall(step)) {
        steps.push(step);
        continue;
      }
      const origin = isConversation ? { turn: index + 1, step: ++made } : undefined;
      // It stands again in the turn in which it ended, and is one call.
      const paused = step.kind === "tool" && step.resumed ? { inner: true as const } : {};
      steps.push({ ...step, ...paused, start: step.start + offset, end: step.end + offset, origin });
      nextTick = Math.max(nextTick, step.end + offset + 1);
    }
  }
  const { output, state, abort } = attempt.turns.at(-1) ?? {};
  // A turn in which no model answered has no tokens to report.
  const usages = attempt.turns
    .filter((turn) => turn.usage || turn.steps.some((step) => step.kind === "model" && step.error === undefined))
    .map((turn) => turn.usage);
  const usage = usages.includes(undefined) ? undefined : sumUsage(usages);
  const ownState = attempt.turns.find((turn) => turn.ownState)?.ownState;
  return {
    steps,
    output,
    state,
    ...(ownState && { ownState }),
    abort,
    usage,
    modelCalls: sumOf(attempt.turns, modelCallsOf),
    seconds: secondsOf(attempt),
  };
}
