import { chooseCase } from "../checks/mock-choice.js";
import type { Mock, MockReply, Mocks } from "../model/fixture.js";
import { chosenReplies, everyReplyOf, messageOfFault, repliesOf } from "../model/mock.js";
import { type Call, isNamed, isToolCall, namesOf, type Step, succeeded, type ToolCall } from "../model/trajectory.js";
import type { Json } from "../util/json.js";
import { memo } from "../util/memo.js";
import { type Prose, prose } from "../util/prose.js";
import { type Drawn, findOutOfOrder } from "./mock-order.js";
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
    const replies: MockReply[] = [];
    for (const [, mock] of mocksOf(call, entries)) {
      const choice = args === undefined ? undefined : chooseCase(mock, call, writes);
      if (choice?.refusal) return prose`${[choice.refusal]} The trace shows a result, so the real tool may have run.`;
      replies.push(...(choice ? chosenReplies(mock, choice) : everyReplyOf(mock)));
    }
    if (replies.length === 0 || replies.some((reply) => holdsValues(result, valueOfReply(reply), args))) continue;
    return prose`the mock of ${call.name} was not applied: the call's result lacks the mock's values, so the real tool may have run. Have the agent apply ${"mocks"} from its request, or wrap the tool with ${"ctx.tool"}. If the agent rewrites results, mock values that it keeps.`;
  }
  return findMisplayedSequence(steps.filter(isToolCall), entries, wrapped);
}

function findMisplayedSequence(
  calls: readonly ToolCall[],
  entries: readonly [string, Mock][],
  wrapped: ReadonlySet<string>,
): Prose | undefined {
  // Each mock, and each of its cases, has a list of its own.
  const sequences = new Map<MockReply[], Drawn[]>();
  for (const call of calls) {
    const { result, error, args } = call;
    const mocks = mocksOf(call, entries).map(([, mock]) => mock);
    const lists = mocks.flatMap((mock) =>
      args === undefined
        ? [...(mock.cases ?? []), mock].map(repliesOf)
        : [chosenReplies(mock, chooseCase(mock, call, []))],
    );
    const isKnown = lists.length === 1 && !namesOf(call).some((name) => wrapped.has(name));
    const quotesFault =
      error !== undefined &&
      lists.flat().some((reply) => "error" in reply && error.includes(messageOfFault(reply.error)));
    const shows = (reply: MockReply): boolean => {
      if (!isKnown) return false;
      if (succeeded(call)) return result !== undefined && holdsValues(result, valueOfReply(reply), args);
      // A failure that quotes no mocked error may have come before the mock.
      return quotesFault && holdsValues(error, valueOfReply(reply), args);
    };
    for (const replies of lists) if (replies.length > 1) memo(sequences, replies, () => []).push({ call, shows });
  }
  for (const [replies, drawn] of sequences) {
    const call = findOutOfOrder(drawn, replies);
    if (call === undefined) continue;
    const number = drawn.findIndex((each) => each.call === call) + 1;
    return prose`the mock of ${call.name} was not applied in order: call ${number} got a reply of its ${"sequence"} that was not due. Have the agent give the replies one by one, from the first in each turn, and repeat the last; or wrap the tool with ${"ctx.tool"}.`;
  }
  return undefined;
}

function mocksOf(call: ToolCall, entries: readonly [string, Mock][]): [string, Mock][] {
  const fitting = entries.filter(([name]) => isNamed(call, name));
  const named = fitting.filter(([name]) => !name.includes("*"));
  return named.length > 0 ? named : fitting;
}

function valueOfReply(reply: MockReply): Json {
  return "error" in reply ? messageOfFault(reply.error) : reply.result;
}
