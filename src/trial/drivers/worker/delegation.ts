// A tool that hands its work to a service's method of the same name has made one write, and not two.
import { type Call, isToolCall, outcomeOf, succeeded, type ToolCall } from "../../../model/trajectory.js";
import { isObject } from "../../../util/json.js";
import { groupBy } from "../../../util/lists.js";
import { withoutUndefined } from "../../../util/shape.js";
import { foldName } from "../../merge/pairing.js";

export function areNamesakes(tool: Call, method: Call): boolean {
  return isToolCall(method) && foldName(tool.name) === foldName(method.name);
}

/**
 * `delegates` gives the tool behind which a method ran. The first try that did not fail is the tool's call, or else the
 * last. Failed tries before it are inner calls, and any later one counts again.
 */
export function foldDelegates(calls: readonly Call[], delegates: ReadonlyMap<ToolCall, ToolCall>): Call[] {
  const replaced = new Map<Call, Call[]>();
  const parents = new Map<string | undefined, string | undefined>();
  for (const [tool, tries] of groupBy([...delegates.keys()], (method) => delegates.get(method) as ToolCall)) {
    const method = tries.find((each) => outcomeOf(each) !== "failed") ?? (tries.at(-1) as ToolCall);
    replaced.set(tool, [asOneCall(tool, method)]).set(method, []);
    parents.set(method.id, tool.id);
    for (const failed of tries.slice(0, tries.indexOf(method))) {
      replaced.set(failed, [{ ...failed, args: argumentsOf(tool, failed), inner: true }]);
    }
  }
  return calls
    .flatMap((call) => replaced.get(call) ?? call)
    .map((call) => (parents.has(call.parent) ? { ...call, parent: parents.get(call.parent) } : call));
}

function argumentsOf(tool: ToolCall, method: ToolCall): ToolCall["args"] {
  const named = [tool.args, method.args].filter(isObject);
  return named.length > 0 ? Object.assign({}, ...named) : method.args;
}

/** The method is nearer to what ran, so its arguments and its failure count. */
function asOneCall(tool: ToolCall, method: ToolCall): ToolCall {
  const call: ToolCall = {
    ...tool,
    args: argumentsOf(tool, method),
    otherNames: method.name === tool.name ? undefined : [method.name],
    end: Math.max(tool.end, method.end),
  };
  if (!succeeded(method))
    return withoutUndefined({ ...call, outcome: outcomeOf(method), error: method.error, result: undefined });
  // Whatever befell the tool afterwards, the method has had its effect.
  return withoutUndefined(succeeded(tool) ? call : { ...call, outcome: "unknown" });
}
