import { type Call, isToolCall } from "../../model/trajectory.js";
import { UserError } from "../../util/errors.js";
import { groupBy } from "../../util/lists.js";
import { clip } from "../../util/text.js";
import { asText, toText } from "../fields.js";
import { isModel, isTool, type SpanCall } from "./calls.js";
import { isCutJson } from "./convention.js";
import { awaitingReply, isReply, type LogEvent } from "./logs.js";
import { AI_ATTRIBUTE, keyOf, type Span } from "./span.js";

const ASKS_FOR_TOOLS = /tool[-_]?(call|use)|function[-_]call/i;
const REPLY_KEYS = ["gen_ai.output.messages", "ai.response.toolCalls", "ai.result.toolCalls"];
const PROMPT_KEYS = ["gen_ai.input.messages", "ai.prompt.messages"];
const RAISE_LENGTH = "Raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT, and any such limit in code.";

/** The spans are whole as far as can be told, but they name no call. Another source may. */
export class NoCallsError extends UserError {}

export function quoted(name: string): string {
  return `"${clip(name, 80)}"`;
}

/** For saved spans. The top of a trace may hang from a caller that was not exported, unless it is a call itself. */
export function refuseOrphans(spans: readonly Span[], isCall: (span: Span) => boolean): void {
  for (const trace of groupBy(spans, ({ traceId }) => traceId).values()) {
    const known = new Set<string | undefined>(trace.map(({ id }) => id));
    const tops = trace.filter(({ parentId }) => parentId === undefined || !known.has(parentId));
    const orphans = tops.filter((span) => span.parentId !== undefined && !span.remoteParent && !span.isServer);
    if (orphans.length === 0 || !trace.some(isCall)) continue;
    const hasOneTop = new Set(tops.map(({ parentId }) => parentId)).size === 1;
    const orphan = hasOneTop ? orphans.find(isCall) : orphans[0];
    if (orphan === undefined) continue;
    throw new UserError(
      `the parent of the span ${quoted(orphan.name)} is missing, so calls may be too. Export the whole trace, once every span has ended.`,
    );
  }
}

/** Refuses spans from which a limit of the SDK took what could hold a call. */
export function refuseDropped(spans: readonly Span[]): void {
  for (const span of spans) {
    if (!Object.keys(span.attributes).some((key) => AI_ATTRIBUTE.test(key))) continue;
    // A span that was flooded with other events, such as one for each token, keeps its messages elsewhere.
    const otherEvents = span.events.length > 0 && !span.events.some(({ name }) => name.startsWith("gen_ai."));
    const [count, what, variable] =
      span.droppedAttributes > 0
        ? [span.droppedAttributes, "attributes", "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT"]
        : [otherEvents ? 0 : span.droppedEvents, "events", "OTEL_SPAN_EVENT_COUNT_LIMIT"];
    if (count === 0) continue;
    throw new UserError(
      `the SDK dropped ${count} of the ${what} of the span ${quoted(span.name)}, so calls may be missing. Raise ${variable}, and any such limit in code.`,
    );
  }
}

export function refuseLostLogs(spans: readonly Span[], logs: readonly LogEvent[]): void {
  const known = new Map(spans.map((span) => [keyOf(span.traceId, span.id), span.scope]));
  const scopes = new Set(
    logs
      .filter(isReply)
      .flatMap(({ traceId, spanId, scope }) => (known.get(keyOf(traceId, spanId)) === scope ? [scope] : [])),
  );
  const silent = scopes.size > 0 ? awaitingReply(spans, logs, (scope) => scopes.has(scope)) : undefined;
  if (silent === undefined) return;
  throw new UserError(
    `the log event with the reply of ${quoted(silent.name)} is missing, so calls may be too. Flush the logger provider before the agent ends.`,
  );
}

/** Refuses values that a length limit cut. Nothing marks them, but JSON breaks off, and they are all as long. */
export function refuseCut(calls: readonly SpanCall[], steps: readonly Call[]): void {
  const tools = steps.filter(isToolCall);
  // Only a call with no span has its result read from a prompt.
  const keys = tools.some(({ seconds }) => seconds === undefined) ? [...REPLY_KEYS, ...PROMPT_KEYS] : REPLY_KEYS;
  for (const { span } of calls.filter(isModel)) {
    const holders = [span, ...span.events];
    const key = keys.find((name) => holders.some(({ attributes }) => isCutJson(attributes[name])));
    if (key) throw new UserError(`${key} of the span ${quoted(span.name)} is cut short. ${RAISE_LENGTH}`);
  }
  const limit = lengthLimitOf(calls);
  const cut = steps.find((step) => {
    if (step.kind === "model") return step.text?.length === limit;
    // A tool does not succeed on malformed arguments.
    const ran = step.seconds !== undefined && step.error === undefined;
    return (ran && isCutJson(step.rawArgs)) || step.rawArgs?.length === limit || asText(step.result)?.length === limit;
  });
  if (cut) throw new UserError(`the content of the call ${quoted(cut.name)} is cut short. ${RAISE_LENGTH}`);
}

/** The length of the longest values, if there are several and one is broken JSON. Otherwise -1. */
function lengthLimitOf(calls: readonly SpanCall[]): number {
  const texts = calls.flatMap(({ span }) => Object.values(span.attributes).flatMap((value) => asText(value) ?? []));
  const length = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const longest = [...new Set(texts.filter((text) => text.length === length))];
  return longest.length > 1 && longest.some(isCutJson) ? length : -1;
}

/** Refuses spans whose model calls tell of tool calls that no span shows. */
export function refuseUnseenCalls(calls: readonly SpanCall[], steps: readonly Call[]): void {
  const models = calls.filter(isModel);
  const tools = steps.filter(isToolCall);
  const asking = models.filter(({ reading }) => ASKS_FOR_TOOLS.test(toText(reading.finishReason)));
  // A run may stop at its last reply, without the tools that it asked for.
  const followed = asking.filter((model) => model !== models.at(-1));
  if (tools.length === 0 ? asking.length > 0 : tools.length < followed.length) {
    throw new (tools.length === 0 ? NoCallsError : UserError)(
      "a model asked for tools, but no span says which. Give each tool call a span, or record message content.",
    );
  }
  const known = new Set([...tools, ...models.flatMap(({ reading }) => reading.requests)].map(({ id }) => id));
  // Each call whose id was not recorded may be the one that a result answers.
  const spanIds = new Set<string | undefined>(calls.filter(isTool).map(({ span }) => span.id));
  let spare = tools.filter(({ id }) => id === undefined || spanIds.has(id)).length;
  const inputs = new Set<string | undefined>();
  for (const { reading } of models) {
    const { messages, sinceInput } = reading.prompt();
    const input = messages.findLast(({ role }) => role === "user")?.text;
    for (const { id } of sinceInput) {
      // What the first prompt with this input holds is history.
      if (id && !known.has(id) && inputs.has(input) && spare-- <= 0) {
        throw new UserError(
          `a model was sent the result of the call ${quoted(id)}, but the spans of that call are missing. Export every span, with no sampling.`,
        );
      }
      known.add(id);
    }
    if (input !== undefined) inputs.add(input);
  }
}
