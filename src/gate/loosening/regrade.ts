import type { Check } from "../../checks/check.js";
import { fingerprintOf } from "../../checks/fingerprint.js";
import { gradeAttempt } from "../../checks/grade.js";
import { CHECKS } from "../../checks/list.js";
import type { LooseningReason } from "../../model/comparison.js";
import type { Checks, Expect, Scenario } from "../../model/fixture.js";
import { expectsOf } from "../../model/fixture.js";
import type { FixtureRun } from "../../model/run.js";
import type { Failure, Trial } from "../../model/trial.js";
import { plainText, prose } from "../../util/prose.js";
import { keepsNames, restsOnAlteredValues } from "./altered.js";

/** A fixture as one run had it, with that run's tools with side effects. */
export interface Version {
  fixture: FixtureRun;
  writes: readonly string[];
}

export interface Regraded {
  /** The base's expectations that the trial fails. */
  failures: LooseningReason[];
  /** Those that it cannot be graded on. */
  doubts: LooseningReason[];
}

/** Grades a trial that passed here against the base's expectations, one check at a time, so that a doubt hides nothing. */
export async function regrade(trial: Trial, head: Version, base: Version): Promise<Regraded> {
  const { scenario } = base.fixture;
  const attempt = scenario.user ? trial : { ...trial, turns: trial.turns.slice(0, scenario.turns.length) };
  const failures = new Map<string, LooseningReason>();
  const doubts: LooseningReason[] = [];
  const fail = ({ line: _, ...failure }: Failure): void => {
    failures.set(`${failure.turn} ${plainText(failure.message)}`, failure);
  };
  const narrowed = base.writes.some((tool) => !head.writes.includes(tool));

  for (const definition of CHECKS) {
    const { key: check } = definition;
    const expects = expectsOf(scenario).filter((expect) => expect[check] !== undefined);
    // Without `throws` the base expects something too: that the agent does not throw.
    if (expects.length === 0 && check !== "throws") continue;
    if (check === "judge") {
      const kept = expectsOf(head.fixture.scenario).map(({ judge }) => judge);
      if (expects.some(({ judge }) => !kept.includes(judge))) {
        doubts.push({ check, message: prose`the base's ${check} rubric was dropped or reworded, and was not judged` });
      } else overruled(trial, base.fixture).forEach(fail);
      continue;
    }
    if (isUnchanged(definition, head.fixture, base.fixture) && !(narrowed && definition.guards)) continue;
    if (restsOnAlteredValues(definition, expects, attempt)) {
      const fate = trial.outline ? "not stored" : "redacted or clipped";
      doubts.push({ check, message: prose`values that the base's ${check} needs were ${[fate]}` });
      if (
        check === "calls" &&
        // More calls fit a name alone, so a count could fail there and hold in truth.
        expects.every(({ calls = [] }) => calls.every(({ times }) => times === undefined)) &&
        keepsNames(
          expects.flatMap(({ calls = [] }) => calls),
          attempt,
        )
      ) {
        const graded = await gradeAttempt(byNameAlone(withOnly(definition, scenario)), attempt, {
          writes: base.writes,
        });
        graded.failures.filter((failure) => failure.check === check).forEach(fail);
      }
      continue;
    }
    const graded = await gradeAttempt(withOnly(definition, scenario), attempt, { writes: base.writes });
    if (graded.error) doubts.push({ check, message: prose`the base's ${check} cannot be graded: ${graded.error}` });
    graded.failures.filter((failure) => failure.check === check || failure.check === "agent").forEach(fail);
  }
  return { failures: [...failures.values()], doubts };
}

/** Asks less than `calls` did, so what fails it would have failed that too. */
function byNameAlone(scenario: Scenario): Scenario {
  const widen = (expect: Expect = {}): Expect => ({
    ...expect,
    argsByTool: undefined,
    calls: expect.calls?.map(({ args: _, result: _result, agent: _agent, error, ...entry }) => ({
      ...entry,
      error: error === undefined ? error : true,
    })),
  });
  const turns = scenario.turns.map((turn) => ({ ...turn, expect: widen(turn.expect) }));
  return { ...scenario, turns, expect: widen(scenario.expect) };
}

function isUnchanged(check: Check, head: FixtureRun, base: FixtureRun): boolean {
  if (head.fingerprint === base.fingerprint) return true;
  return fingerprintOf(withOnly(check, head.scenario)) === fingerprintOf(withOnly(check, base.scenario));
}

/** One of the base's checks that the fixture no longer has as it was. */
export function findEditedCheck(head: Scenario, base: Scenario): keyof Checks | undefined {
  const alike = { ...head, state: base.state, user: base.user, turns: head.turns.slice(0, base.turns.length) };
  return CHECKS.find(
    (check) =>
      expectsOf(base).some((expect) => expect[check.key] !== undefined) &&
      fingerprintOf(withOnly(check, alike)) !== fingerprintOf(withOnly(check, base)),
  )?.key;
}

/** The rubrics that are not met, where the judge blocked on base and no longer does. */
function overruled({ judgements = [] }: Trial, base: FixtureRun): Failure[] {
  if (!base.results.some((trial) => trial.judgements?.some(({ blocking }) => blocking))) return [];
  return judgements
    .filter(({ verdict }) => verdict === "fail")
    .map(({ reason, turn }) => ({
      check: "judge",
      message: prose`the judge, which no longer blocks, finds the rubric not met: ${reason}`,
      turn,
    }));
}

/** `throws` stays, since it decides whether the other checks run after a throw. */
function withOnly({ key, modes = [], beside = [] }: Check, { state, user, turns, expect }: Scenario): Scenario {
  const pick = (block: Expect = {}): Expect => {
    const kept = ["throws" as const, key, ...(block[key] === undefined ? [] : [...modes, ...beside])];
    return Object.fromEntries(kept.map((name) => [name, block[name]]));
  };
  return {
    state,
    user,
    turns: turns.map((turn) => ({ input: null, expect: pick(turn.expect) })),
    expect: pick(expect),
  };
}
