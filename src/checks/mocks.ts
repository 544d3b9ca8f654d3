import { mockNameFor } from "../model/fixture.js";
import { hasFault, repliesOf } from "../model/mock.js";
import { type Call, isNamed } from "../model/trajectory.js";
import { type Prose, prose } from "../util/prose.js";
import { nearest, plural } from "../util/text.js";
import type { Finding, Scope } from "./check.js";
import { type NumberedCall, numberCalls, stepOf } from "./match/call.js";
import { chooseCase } from "./mock-choice.js";

/** A fixture that injects a fault says nothing about the fallback unless the fault fired. */
export function findIdleFaults({ mocks: declared, turn }: Scope): Finding[] {
  return Object.entries(declared).flatMap(([name, mock]) => {
    if (mock.byDefault || !hasFault(mock)) return [];
    const calls = numberCalls(turn.steps);
    const named = calls.filter(
      // A call that a closer name mocks says nothing of this mock.
      (call) => isNamed(call, name) && (mockNameFor(declared, call.name) ?? name) === name,
    );
    // An error beside `cases` answers whatever was not foreseen, so a sound agent may never meet it.
    return (mock.cases ?? [mock]).flatMap((answer, index): Finding[] => {
      const faultAt = repliesOf(answer).findIndex((reply) => "error" in reply);
      if (faultAt === -1) return [];
      const answered = mock.cases ? named.filter((call) => chooseCase(mock, call, []).case === index) : named;
      if (answered.some((call) => call.error !== undefined)) return [];
      const where = mock.cases ? prose`${name}, in case ${index + 1},` : prose`${name}`;
      const reason =
        answered.length === 0 && named.length > 0
          ? prose`no call reached that case. Compare its ${"args"} with those of ${stepOf(named[0] as NumberedCall)}`
          : why(name, answered, faultAt, calls);
      return [{ message: prose`the mocked error of ${where} never fired: ${reason}`, subject: name }];
    });
  });
}

function why(name: string, named: readonly NumberedCall[], faultAt: number, calls: readonly Call[]): Prose {
  const made = named.length;
  if (made === 0) {
    const guess = nearest(name, [...new Set(calls.map((call) => call.name))]);
    return guess ? prose`it was never called, though ${guess} was` : ["it was never called"];
  }
  if (made > faultAt && named[0]?.origin) {
    const restart = faultAt > 0 ? prose`its ${"sequence"} starts again with each turn, ` : [];
    return prose`the trace shows it succeeding, so ${restart}a turn's mock replaces it, the agent ignores mocks, or the config needs ${"toolError"}`;
  }
  if (made <= faultAt) return prose`it was called ${[plural(made, "time")]}, and the error is reply ${faultAt + 1}`;
  return prose`the trace shows it succeeding, so the agent ignores ${"mocks"} or the config needs ${"toolError"}`;
}
