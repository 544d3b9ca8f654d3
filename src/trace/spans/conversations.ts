// A collector's file holds whatever its agents did, and one conversation's calls must not vouch for another's.
import { isObject, type Json } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";
import { memo } from "../../util/memo.js";
import { toText } from "../fields.js";
import { isCallSpan } from "./read.js";
import { decodeSpans, idOf, type Span, traceIdOf } from "./span.js";

const CONVERSATION_IDS = ["gen_ai.conversation.id", "session.id"];
/** The lists of OTLP that lead to spans and log records. */
const HOLDER = /^((resource|scope|instrumentationLibrary)_?(spans|logs)|batches|spans|log_?records)$/i;

/** Each conversation among these spans, in the layout that they came in. Nothing for any other format. */
export function splitConversations(trace: Json): Json[] | undefined {
  const spans = decodeSpans(trace);
  if (spans === undefined) return undefined;
  const traces = [...groupBy(spans, ({ traceId }) => traceId)].filter(([, own]) => own.some(isCallSpan));
  return [...partition(trace, new Map(traces.map(([id, own]) => [id, conversationOf(id, own)]))).values()];
}

function conversationOf(traceId: string, spans: readonly Span[]): string {
  const [named] = CONVERSATION_IDS.flatMap((key) => spans.flatMap(({ attributes }) => attributes[key] || []));
  if (named !== undefined) return `conversation ${toText(named)}`;
  // An agent with no span of its own starts a trace at every call, so nothing tells its runs apart.
  return spans.some((span) => span.parentId === undefined && !isCallSpan(span)) ? traceId : "";
}

function partition(value: Json, conversations: ReadonlyMap<string, string>): Map<string, Json> {
  if (Array.isArray(value)) {
    const lists = new Map<string, Json[]>();
    for (const item of value) {
      for (const [key, part] of partition(item, conversations)) memo(lists, key, () => []).push(part);
    }
    return lists;
  }
  if (!isObject(value)) return new Map();
  const [holder, list] = Object.entries(value).find(([key]) => HOLDER.test(key)) ?? [];
  if (holder !== undefined) {
    return new Map([...partition(list ?? [], conversations)].map(([key, part]) => [key, { ...value, [holder]: part }]));
  }
  const key = conversations.get(idOf(traceIdOf(value)) ?? "");
  return new Map(key === undefined ? [] : [[key, value]]);
}
