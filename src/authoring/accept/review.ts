import { findMismatch } from "../../checks/match/call.js";
import { chooseCase } from "../../checks/mock-choice.js";
import { type CallPattern, expectsOf, type Scenario } from "../../model/fixture.js";
import { chosenReplies } from "../../model/mock.js";
import { type Call, isCall, isCounted, isNamed, isToolCall, outcomeOf } from "../../model/trajectory.js";
import type { Attempt } from "../../model/trial.js";
import { UserError } from "../../util/errors.js";
import { stringifyJson } from "../../util/json.js";
import { entryNameOf, unrecovered, wentWrong, whatWentWrong } from "../calls.js";
import { renderInline } from "../render.js";
import type { Values } from "../values.js";

/** Keeps an accident out of a fixture: no change may expect a failure that nobody asked for, or follow from one. */
export class Review {
  /** The calls that went wrong though the fixture neither mocks nor expects that, by their place in the whole trial. */
  private readonly accidents = new Set<number>();
  private readonly mocked = new Set<number>();
  /** The first accident that the agent did not make good. */
  private readonly derailedAt: number | undefined;

  constructor(
    scenario: Scenario,
    trial: Attempt,
    private readonly values: Values,
  ) {
    const made = trial.turns.flatMap(({ steps }, turn) => steps.filter(isCall).map((call) => ({ call, turn })));
    const expected = expectedFailures(scenario);
    for (const [at, { call, turn }] of made.entries()) {
      if (!wentWrong(call)) continue;
      if (isMockedFailure(call, scenario, turn)) this.mocked.add(at);
      else if (expected.every((entry) => findMismatch(entry, call, { argsMatch: "ignore" }))) this.accidents.add(at);
    }
    const open = unrecovered(made.map(({ call }) => call));
    this.derailedAt = [...this.accidents].find((at) => {
      const call = made[at]?.call as Call;
      return open.has(call) && isCounted(call);
    });
  }

  /** Refuses to write down the call at this step, if it is an accident or comes after one. */
  requireIntended(turn: number, step: number): void {
    const at = this.values.placeOf(turn, step);
    if (this.accidents.has(at)) this.refuse(at);
    if (this.derailedAt !== undefined && this.derailedAt < at) this.refuse(this.derailedAt);
  }

  /** Refuses to let an entry take up this call's failure, unless a mock caused it. */
  requireMocked(turn: number, step: number): void {
    const at = this.values.placeOf(turn, step);
    if (!this.mocked.has(at)) this.refuse(at);
  }

  /** Refuses to give up an expected call that an accident may have prevented. */
  requireWholePath(): void {
    if (this.derailedAt !== undefined) this.refuse(this.derailedAt);
  }

  private refuse(at: number): never {
    const call = this.values.callAt(0, at + 1);
    const mock = `mock it with "mocks: ${renderInline({ [call.name]: { error: "MESSAGE" } })}"`;
    const entry = `expect it with "${renderInline({ [call.kind]: entryNameOf(call), error: true })}" in "calls"`;
    const remedy = outcomeOf(call) === "failed" ? `${mock}, or ${entry}` : mock;
    throw new UserError(
      `${whatWentWrong(call)}, and no mock asked for that, so this is no path to accept. Mend the cause, and run the command again. If the fixture is to test a failure, ${remedy}.`,
    );
  }
}

function expectedFailures(scenario: Scenario): CallPattern[] {
  return expectsOf(scenario).flatMap(({ calls = [], before = [], reference = [] }) => [
    ...[...calls, ...before.flat()].filter(({ error }) => error !== undefined),
    ...reference
      .filter(isToolCall)
      .flatMap((call): CallPattern[] =>
        outcomeOf(call) === "failed" ? [{ kind: "tool", name: call.name, error: true }] : [],
      ),
  ]);
}

/** A mocked result can be a failure too, where its text reads as one. */
function isMockedFailure(call: Call, { mocks, turns }: Scenario, turn: number): boolean {
  if (outcomeOf(call) !== "failed" || (call.kind === "tool" && call.rawArgs !== undefined)) return false;
  const message = stringifyJson(call.error ?? "").slice(1, -1);
  return Object.entries({ ...mocks, ...turns[turn]?.mocks }).some(
    ([name, mock]) =>
      isNamed(call, name) &&
      chosenReplies(mock, chooseCase(mock, call, [])).some(
        (reply) => "error" in reply || (message !== "" && stringifyJson(reply).includes(message)),
      ),
  );
}
