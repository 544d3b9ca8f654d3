// Reading a mock. Which of its `cases` fits a call needs the matchers, and is in checks/mock-choice.ts.
import type { MockAnswer, MockError, MockReply } from "./fixture.schema.js";
import type { Mock } from "./published.js";

/** What a mock does with one call. With neither field it gives its own reply, or else the real function runs. */
export interface MockChoice {
  /** The position of the first case that fits. */
  case?: number;
  /** Why nothing may run, which makes the trial an error. */
  refusal?: string;
}

/** The replies of a mock itself, or of one of its cases, in order. A mock that has only `cases` has none. */
export function repliesOf(answer: Mock | MockAnswer): MockReply[] {
  if ("sequence" in answer) return answer.sequence;
  return "result" in answer || "error" in answer ? [answer] : [];
}

export function chosenReplies(mock: Mock, choice: MockChoice): MockReply[] {
  return repliesOf(mock.cases?.[choice.case ?? -1] ?? mock);
}

export function everyReplyOf(mock: Mock): MockReply[] {
  return [...(mock.cases ?? []), mock].flatMap(repliesOf);
}

export function hasFault(mock: Mock): boolean {
  return everyReplyOf(mock).some((reply) => "error" in reply);
}

export function messageOfFault(error: MockError): string {
  return typeof error === "string" ? error : error.message;
}

/** How far one turn has played each `sequence`. */
export class MockPositions {
  private readonly played = new Map<string, number>();

  /** The next reply of the mock of this name. Nothing means the real function. */
  next(name: string, mock: Mock, choice: MockChoice): MockReply | undefined {
    const key = `${choice.case ?? ""} ${name}`;
    const used = this.played.get(key) ?? 0;
    this.played.set(key, used + 1);
    const replies = chosenReplies(mock, choice);
    return replies[used] ?? replies.at(-1);
  }
}
