import type { CallRequest } from "../builder.js";
import { asText } from "../fields.js";
import { parsePythonLiteral } from "../python-literal.js";
import { compareTimes, isModel, type SpanCall } from "./calls.js";
import { requestOf } from "./convention.js";
import type { Span } from "./span.js";

const PRINTED_CALL = /^ResponseFunctionToolCall\(arguments=(.*), call_id='([^']*)', name='([^']*)'/;
const PREFIX = "transfer_to_";

/** One instrumentation of the Agents SDK gives each call of a reply as a line of text: Python's `repr` of it. */
export function printedCalls(text: string | undefined): { text?: string; requests: CallRequest[] } {
  if (!text?.includes("ResponseFunctionToolCall(")) return { text, requests: [] };
  const lines = text.split("\n");
  const requests = lines.flatMap((line) => {
    const [, args = "", id, name] = PRINTED_CALL.exec(line) ?? [];
    return requestOf(id, name, parsePythonLiteral(`[${args}]`)?.toString());
  });
  // The SDK takes a reply's first handoff, and ignores the others.
  const taken = requests.find(({ name }) => name.startsWith(PREFIX));
  return {
    text: lines.filter((line) => !PRINTED_CALL.test(line)).join("\n") || undefined,
    requests: requests.filter((request) => request === taken || !request.name.startsWith(PREFIX)),
  };
}

/** The calls that handoff spans stand for. Such a span names only the agent that took over, and not the tool. */
export function handoffCalls(spans: readonly Span[], calls: readonly SpanCall[]): SpanCall[] {
  const models = calls.filter(isModel).sort((a, b) => compareTimes(a.span.start, b.span.start));
  const toolNames = new Set(calls.flatMap(({ reading }) => (reading.kind === "tool" ? reading.name : [])));
  return spans.flatMap((span, position) => {
    const target = asText(span.attributes["gen_ai.handoff.to_agent"]);
    if (!target || span.attributes["gen_ai.operation.name"] !== "agent_handoff") return [];
    const name = `${PREFIX}${target.replace(/\W/g, "_").toLowerCase()}`;
    const requests = models.findLast((model) => model.span.start <= span.start)?.reading.requests ?? [];
    // Under a name of its own, the model's request stands for it.
    if (toolNames.has(name) || (requests.length > 0 && !requests.some((request) => request.name === name))) return [];
    const source = `handoff ${span.scope}`;
    return [{ span, reading: { kind: "tool", name }, source, sources: new Set([source]), depth: 0, position }];
  });
}
