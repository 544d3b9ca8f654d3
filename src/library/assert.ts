import type { Scope } from "../checks/check.js";
import { withPast } from "../checks/past.js";
import { checksIn } from "../checks/registry.js";
import type { Fixture } from "../model/fixture.js";
import type { GradedTrial } from "../model/trial.js";
import { createPrivacy, type Privacy } from "../privacy/privacy.js";
import { pathTaken, pathText } from "../report/path.js";
import { printable } from "../report/safe-text.js";
import { sentence } from "../report/wording.js";
import { UserError } from "../util/errors.js";
import { isObject } from "../util/json.js";
import { plainText } from "../util/prose.js";
import { toJson } from "../util/snapshot.js";
import { readExpectation } from "./expectation.js";
import { readOptions } from "./options.js";
import { readTurn } from "./turn.js";
import type { AssertOptions, Expectation } from "./types.js";

/**
 * Throws unless the trace meets `expect`, with each reason and the path taken. It is synchronous: there is nothing to await.
 * @param trace A trace in any supported format, its JSON text, or `{ trajectory, output, state, usage }`.
 */
export function assertTrajectory(trace: unknown, expect: Expectation, options?: AssertOptions): void {
  try {
    const { trial, fixture } = grade(trace, expect, readOptions(options));
    if (trial.failures.length > 0) throw new Error(explain(privacy().trial(trial, fixture)));
  } catch (error) {
    // A test runner then shows the caller's line, and not one of the bundle's.
    if (error instanceof Error) Error.captureStackTrace(error, assertTrajectory);
    throw error instanceof UserError ? privacy().error(error) : error;
  }
}

/** A test's message ends up in a CI log. The test has loaded any `.env` into this process. */
function privacy(): Privacy {
  return createPrivacy({ env: process.env, values: [] });
}

function grade(trace: unknown, block: Expectation, options: AssertOptions): { trial: GradedTrial; fixture: Fixture } {
  const { writes = [], toolError, stateBefore } = options;
  const expect = readExpectation(block, options);
  const turn = readTurn(trace, toolError);
  const ofState = (["state", "unchanged"] as const).find((key) => expect[key] !== undefined);
  if (ofState && turn.state === undefined) {
    throw new UserError(`"${ofState}" needs the end state. Pass { trajectory, state } in place of the trace.`);
  }
  if (typeof stateBefore === "object" && isObject(trace) && trace.state === stateBefore) {
    throw new UserError(
      '"stateBefore" is the same object as the end state. Copy it before the run, with structuredClone.',
    );
  }
  const scope: Scope = {
    kind: "turn",
    expect,
    mocks: {},
    faults: [],
    turn: withPast([turn], { turns: [] })[0] ?? turn,
    stateBefore: toJson(stateBefore),
    mayThrow: false,
    writes,
  };
  const failures = checksIn(expect).flatMap(([check, value]) =>
    check.grade(value, scope).map((finding) => ({ check: check.key, ...finding })),
  );
  const scenario = { state: scope.stateBefore, turns: [{ input: null, expect }] };
  return { trial: { index: 0, turns: [turn], failures }, fixture: { id: "", file: "", line: 0, scenario } };
}

function explain(trial: GradedTrial): string {
  const reasons = trial.failures.map(({ message }) => printable(plainText(sentence(message))));
  return [...reasons, "Path taken:", ...pathTaken(trial).map(pathText)].join("\n");
}
