import type { Mock, MockReply, Mocks } from "../../model/fixture.js";
import { groupOverlapping, outcomeOf, type ToolCall } from "../../model/trajectory.js";
import { canonicalJson } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";

/** Mocks that answer each tool as the trace shows it answering. A tool with no recorded answer gets none. */
export function mocksOf(calls: readonly ToolCall[]): Mocks {
  const reached = calls.filter(reachedTool);
  const byTool = groupBy(reached, ({ name }) => name);
  return Object.fromEntries(
    [...byTool].flatMap(([name, made]) => {
      const answered = made.slice(0, made.findLastIndex(isAnswered) + 1);
      return answered.length === 0 ? [] : [[name, mockOf(answered)]];
    }),
  );
}

/** A call that awaits approval, or has malformed arguments, did not, so it must not use up a reply. */
export function reachedTool(call: ToolCall): boolean {
  return call.name !== "" && call.rawArgs === undefined && outcomeOf(call) !== "pending";
}

function isAnswered(call: ToolCall): boolean {
  return call.result !== undefined || call.error !== undefined || outcomeOf(call) === "failed";
}

function replyOf(call: ToolCall): MockReply {
  const { result = null, error = "" } = call;
  if (call.error === undefined && outcomeOf(call) !== "failed") return { result };
  return { error: error.trim() === "" ? "failed" : error };
}

/** Calls made together have no order, so their arguments choose the reply. Any other call gets the next in line. */
function mockOf(calls: readonly ToolCall[]): Mock {
  const inOrder = answerOf(calls);
  const argsOf = ({ args = {} }: ToolCall): string => canonicalJson(args);
  const isRace = (together: ToolCall[]): boolean =>
    new Set(together.map(argsOf)).size > 1 && "sequence" in answerOf(together);
  if (!groupOverlapping(calls).some(isRace)) return inOrder;
  // A case also fits arguments that hold more, so the fullest goes first.
  const byArgs = [...groupBy(calls, argsOf)].sort(([one], [other]) => other.length - one.length);
  const cases = byArgs.map(([text, alike]) => {
    const args = alike[0]?.args ?? {};
    return { args: text.includes('"$') || text === "{}" ? { $literal: args } : args, ...answerOf(alike) };
  });
  return { cases, ...inOrder };
}

/** The last reply of a sequence repeats by itself. */
function answerOf(calls: readonly ToolCall[]): MockReply | { sequence: MockReply[] } {
  const replies = calls.map(replyOf);
  const texts = replies.map((reply) => canonicalJson(reply));
  const sequence = replies.slice(0, texts.findLastIndex((text) => text !== texts.at(-1)) + 2);
  return sequence.length === 1 && sequence[0] ? sequence[0] : { sequence };
}
