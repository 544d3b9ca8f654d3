import type { Mock, MockReply, Mocks } from "../../model/fixture.js";
import type { ToolCall } from "../../model/trajectory.js";
import { canonicalJson } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";

/** Mocks that answer each tool as the trace shows it answering. A tool with no recorded answer gets none. */
export function mocksOf(calls: readonly ToolCall[]): Mocks {
  // A call with malformed arguments never reached its tool, so it must not use up a reply.
  const reached = calls.filter(({ name, rawArgs }) => name !== "" && rawArgs === undefined);
  const byTool = groupBy(reached, ({ name }) => name);
  return Object.fromEntries(
    [...byTool].flatMap(([name, made]) => {
      const answered = made.slice(0, made.findLastIndex(isAnswered) + 1);
      return answered.length === 0 ? [] : [[name, mockOf(answered.map(replyOf))]];
    }),
  );
}

function isAnswered({ result, error }: ToolCall): boolean {
  return result !== undefined || error !== undefined;
}

function replyOf({ result = null, error }: ToolCall): MockReply {
  return error === undefined ? { result } : { error: error.trim() === "" ? "failed" : error };
}

/** The last reply of a sequence repeats by itself. */
function mockOf(replies: MockReply[]): Mock {
  const texts = replies.map((reply) => canonicalJson(reply));
  const sequence = replies.slice(0, texts.findLastIndex((text) => text !== texts.at(-1)) + 2);
  return sequence.length === 1 && sequence[0] ? sequence[0] : { sequence };
}
