import { gradeAttempt } from "../../src/checks/grade.js";
import { parseExpect } from "../../src/suite/parse-expect.js";
import { plainText } from "../../src/util/prose.js";

export const tool = (name, args = {}, more = {}) => ({ kind: "tool", name, args, ...more });
export const model = (name, more = {}) => ({ kind: "model", name, ...more });

/** Puts calls on a clock, one after another. Calls in an inner list were made together. */
export const timed = (calls) =>
  calls.flatMap((group, at) => [group].flat().map((call) => ({ ...call, start: 2 * at, end: 2 * at + 1 })));

/** Grades one turn against an `expect` block as a user writes it. Gives "check: message" for each failure, or "error: …". */
export async function verdicts(block, calls, { turn = {}, scenario = {}, writes = [] } = {}) {
  const turns = [{ input: "hi", expect: parseExpect(block, { writes }) }];
  const attempt = { index: 0, turns: [{ steps: timed(calls), seconds: 0, ...turn }] };
  const { error, failures } = await gradeAttempt({ ...scenario, turns }, attempt, { writes });
  return error
    ? [`error: ${plainText(error)}`]
    : failures.map(({ check, message }) => `${check}: ${plainText(message)}`);
}
