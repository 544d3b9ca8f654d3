import { asText, at } from "../fields.js";
import type { ToolReading } from "./convention.js";
import type { Span } from "./span.js";

/** Exceptions that only steer a run. Some instrumentations give their class, and others only their text. */
const PAUSE = /(?:^|\.)(GraphInterrupt|NodeInterrupt|ApprovalRequired|CallDeferred)(?:$|[:(])/m;
const HAND_OFF = /(?:^|\.)ParentCommand(?:$|[:(])/m;
const CUT_OFF_TYPE = /time_?out|timed_?out|deadline_?exceeded|cancell?ed_?error|AbortError/i;
const CUT_OFF_TEXT = /^\w*(Timeout\w*|CancelledError)\b|\btimed out\b|aborted due to timeout/i;
/** Google ADK answers a call itself, in these words. */
const ADK_PAUSE = "This tool call requires confirmation";
const ADK_DENIAL = "This tool call is rejected.";

type Ending = Pick<ToolReading, "error" | "paused" | "cutOff" | "result">;

/** How a tool's span ended. Frameworks mark this in the same way under every convention. */
export function endingOf(span: Span, reading: ToolReading): Ending {
  const { attributes } = span;
  const error = reading.error ?? span.error;
  const exception = span.events.findLast(({ name }) => name === "exception")?.attributes["exception.type"];
  const types = [attributes["pydantic_ai.tool.deferral.name"], attributes["error.type"], exception]
    .flatMap((type) => asText(type) ?? [])
    .join("\n");
  const thrown = `${types}\n${error ?? ""}`;
  const pause = PAUSE.exec(thrown)?.[1];
  const adkError = asText(at(reading.result, "error"));
  if (pause !== undefined || adkError?.startsWith(ADK_PAUSE) || isInterruptedInStrands(span)) {
    return { paused: pause === "CallDeferred" ? "result" : "approval", error: undefined, result: undefined };
  }
  if (HAND_OFF.test(thrown)) return { error: undefined };
  const cancellation = asText(attributes["strands.cancellation.type"]);
  if (cancellation !== undefined) return { error: cancellation, cutOff: true };
  if (error !== undefined)
    return { error, cutOff: reading.cutOff || CUT_OFF_TYPE.test(types) || CUT_OFF_TEXT.test(error) };
  if (adkError === ADK_DENIAL) return { error: adkError };
  return statusOf(span) === "error" ? { error: asText(reading.result) ?? "" } : {};
}

/** Whether an answer only repeats that the call waits. */
export function saysPaused(answer: string): boolean {
  return answer.includes(ADK_PAUSE);
}

/** The ids of calls that a reviewer refused. Pydantic AI gives them no span, only an event on the run's. */
export function deniedIds(spans: readonly Span[]): Set<string | undefined> {
  const refusals = spans
    .flatMap(({ events }) => events)
    .filter(({ attributes }) => attributes["pydantic_ai.approval.approved"] === false);
  return new Set(refusals.flatMap(({ attributes }) => asText(attributes["gen_ai.tool.call.id"]) ?? []));
}

function statusOf({ attributes }: Span): string | undefined {
  return asText(attributes["gen_ai.tool.status"] ?? attributes["tool.status"]);
}

/** Strands gives a status to each call that came to a result. */
function isInterruptedInStrands(span: Span): boolean {
  const ended = span.error ?? statusOf(span) ?? span.attributes["strands.cancellation.type"];
  return span.scope === "strands.telemetry.tracer" && ended === undefined;
}
