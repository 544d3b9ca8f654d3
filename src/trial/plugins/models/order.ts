import { asText, at } from "../../../trace/fields.js";
import { isObject, type Json } from "../../../util/json.js";
import { compareText } from "../../../util/lists.js";

/** Sorts the lists of a request whose order means nothing: the results of calls made together, and `required`. */
export function inFixedOrder(value: Json): Json {
  if (Array.isArray(value)) return withSortedResults(value.map(inFixedOrder));
  if (!isObject(value)) return value;
  const fields = Object.entries(value).map(([key, item]) => {
    const isNames = key === "required" && "properties" in value && Array.isArray(item);
    return [key, isNames ? item.toSorted() : inFixedOrder(item)];
  });
  return Object.fromEntries(fields);
}

function withSortedResults(items: readonly Json[]): Json[] {
  const runs: Json[][] = [];
  for (const [index, item] of items.entries()) {
    if (answeredId(item) && answeredId(items[index - 1])) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs.flatMap((run) => run.sort(byAnsweredId));
}

function byAnsweredId(one: Json, other: Json): number {
  return compareText(answeredId(one) ?? "", answeredId(other) ?? "");
}

/** The call that a message of Chat Completions, a block of Messages or an item of Responses answers. */
export function answeredId(item: Json | undefined): string | undefined {
  const isOutput = asText(at(item, "type"))?.endsWith("_output");
  return asText(at(item, "tool_call_id") ?? at(item, "tool_use_id") ?? (isOutput ? at(item, "call_id") : undefined));
}
