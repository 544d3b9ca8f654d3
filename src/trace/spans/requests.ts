import { canonicalJson, isObject } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { toText } from "../fields.js";
import { append, isModel, isTool, type SpanCall } from "./calls.js";
import type { ToolReading } from "./convention.js";

type KeyOf = (call: CallRequest & Pick<ToolReading, "bareArgument">) => string | undefined;

/** From the surest sign that a span answers a request to the weakest. */
const KEYS: readonly KeyOf[] = [
  ({ id }) => id || undefined,
  ({ name, args }) => (args === undefined ? undefined : canonicalJson([name, args])),
  ({ name, args, bareArgument }) => {
    const values = isObject(args) ? Object.values(args) : [];
    const lone = values.length === 1 ? toText(values[0]) : bareArgument;
    return lone === undefined ? undefined : canonicalJson([name, lone]);
  },
  ({ name }) => name,
];

/** Finds the tool span that carried out each request of a model. Calls come in order of start. */
export function pairRequests(calls: readonly SpanCall[]): Map<CallRequest, SpanCall<ToolReading>> {
  const pairs = new Map<CallRequest, SpanCall<ToolReading>>();
  const paired = new Set<SpanCall>();
  for (const keyOf of KEYS) {
    // Stacks: the latest reply comes first, since ids get reused, and its requests in their order.
    const waiting = new Map<string | undefined, CallRequest[]>();
    for (const call of calls) {
      if (isModel(call)) {
        for (const request of call.reading.requests.toReversed()) {
          if (!pairs.has(request)) append(waiting, keyOf(request), request);
        }
      } else if (isTool(call) && !paired.has(call)) {
        const key = keyOf(call.reading);
        const request = key === undefined ? undefined : waiting.get(key)?.pop();
        if (request === undefined) continue;
        pairs.set(request, call);
        paired.add(call);
      }
    }
  }
  return pairs;
}

/** For requests that no span carried to an end: their results, as the next model call to mention them was told. */
export function resultsInPrompts(
  calls: readonly SpanCall[],
  pairs: ReadonlyMap<CallRequest, SpanCall<ToolReading>>,
): Map<CallRequest, CallResult> {
  const results = new Map<CallRequest, CallResult>();
  const waiting = new Map<string | undefined, CallRequest[]>();
  for (const { reading } of calls.filter(isModel)) {
    // Backwards, since the newest results close the history.
    for (const result of waiting.size > 0 ? reading.prompt().results.toReversed() : []) {
      // Gemini gives a call no id, and a framework then makes one up for its result.
      const key = waiting.has(result.id) ? result.id : undefined;
      const request = waiting.get(key)?.pop();
      if (request) results.set(request, result);
      if (waiting.get(key)?.length === 0) waiting.delete(key);
    }
    for (const request of reading.requests) {
      const answer = request.id ? reading.answers?.find(({ id }) => id === request.id) : undefined;
      const tool = pairs.get(request);
      if (answer) results.set(request, answer);
      else if (tool === undefined || tool.reading.paused) append(waiting, request.id || undefined, request);
    }
  }
  return results;
}
