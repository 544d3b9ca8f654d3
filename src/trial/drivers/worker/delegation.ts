// A tool that hands its work to a service's method of the same name has made one write, and not two.
import { type Call, isToolCall, outcomeOf, succeeded, type ToolCall } from "../../../model/trajectory.js";
import { isObject } from "../../../util/json.js";
import { withoutUndefined } from "../../../util/shape.js";
import { foldName } from "../../merge/pairing.js";

export function areNamesakes(tool: Call, method: Call): boolean {
  return isToolCall(method) && foldName(tool.name) === foldName(method.name);
}

/** The method is nearer to what ran, so its arguments and its failure count. */
export function asOneCall(tool: ToolCall, method: ToolCall): ToolCall {
  const named = [tool.args, method.args].filter(isObject);
  const call: ToolCall = {
    ...tool,
    args: named.length > 0 ? Object.assign({}, ...named) : method.args,
    otherNames: method.name === tool.name ? undefined : [method.name],
    end: Math.max(tool.end, method.end),
  };
  if (!succeeded(method))
    return withoutUndefined({ ...call, outcome: outcomeOf(method), error: method.error, result: undefined });
  // Whatever befell the tool afterwards, the method has had its effect.
  return withoutUndefined(succeeded(tool) ? call : { ...call, outcome: "unknown" });
}
