import { chooseCase } from "../checks/mock-choice.js";
import type { MockReply, Mocks } from "../model/fixture.js";
import { chosenReplies, everyReplyOf, messageOfFault } from "../model/mock.js";
import { type Call, isNamed, isToolCall, namesOf, type Step, succeeded } from "../model/trajectory.js";
import type { Json } from "../util/json.js";
import { type Prose, prose } from "../util/prose.js";
import { holdsValues } from "./mock-values.js";

/**
 * Why a turn's path is not the one that the fixture set up: a tool ran in spite of its mock.
 * `recorded` are the calls that the recorder saw, and so mocked itself.
 */
export function findIgnoredMock(
  steps: readonly Step[],
  mocks: Mocks,
  recorded: readonly Call[],
  writes: readonly string[] = [],
): Prose | undefined {
  const entries = Object.entries(mocks);
  if (entries.length === 0) return undefined;
  const wrapped = new Set(recorded.flatMap(namesOf));
  for (const call of steps.filter(isToolCall)) {
    const { result, args } = call;
    // A call may fail or be denied before its tool, or its mock, is reached.
    if (result === undefined || !succeeded(call) || namesOf(call).some((name) => wrapped.has(name))) continue;
    const fitting = entries.filter(([name]) => isNamed(call, name));
    const named = fitting.filter(([name]) => !name.includes("*"));
    // Any reply of a sequence will do: calls that overlap take them in an order that the trace need not show.
    const replies: MockReply[] = [];
    for (const [, mock] of named.length > 0 ? named : fitting) {
      const choice = args === undefined ? undefined : chooseCase(mock, call, writes);
      if (choice?.refusal) return prose`${[choice.refusal]} The trace shows a result, so the real tool may have run.`;
      replies.push(...(choice ? chosenReplies(mock, choice) : everyReplyOf(mock)));
    }
    if (replies.length === 0 || replies.some((reply) => holdsValues(result, valueOfReply(reply), args))) continue;
    return prose`the mock of ${call.name} was not applied: the call's result lacks the mock's values, so the real tool may have run. Have the agent apply ${"mocks"} from its request, or wrap the tool with ${"ctx.tool"}. If the agent rewrites results, mock values that it keeps.`;
  }
  return undefined;
}

function valueOfReply(reply: MockReply): Json {
  return "error" in reply ? messageOfFault(reply.error) : reply.result;
}
