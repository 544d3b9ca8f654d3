import { type Call, namesOf, outcomeOf, succeeded, type ToolCall } from "../../model/trajectory.js";
import { toText } from "../../trace/fields.js";
import { isObject, type Json } from "../../util/json.js";
import { withoutUndefined } from "../../util/shape.js";
import { SOURCES, type Source } from "./sources.js";

export interface Sighting {
  source: Source;
  call: Call;
}

type Ending = Pick<ToolCall, "outcome" | "error" | "result">;

/** One call of all its sightings. Each field comes from the source nearest to what ran that has it. */
export function combine(sightings: readonly Sighting[]): Call {
  const ranked = sightings.toSorted((a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source));
  const calls = ranked.map(({ call }) => call);
  const merged: Call = Object.assign({}, ...calls.map(withoutUndefined).reverse());
  const cleared = (calls as ToolCall[]).find((call) => call.errorFlag === "clear" && succeeded(call));
  const { outcome, error, result } = endingOf(ranked.filter(({ call }) => !isMisread(call as ToolCall, cleared)));
  // Arguments that were passed by position have their names only in the request.
  const args = calls.find((call) => isObject(call.args))?.args ?? merged.args;
  const name = calls.find((call) => call.name !== "")?.name ?? "";
  // The recorder's and the spans' ids may be their own. The conversation goes by the model's.
  const id = calls.findLast((call) => call.id)?.id;
  if (merged.kind === "model") return withoutUndefined({ ...merged, name, id, outcome, error });
  const own = namesOf({ ...merged, name, otherNames: undefined });
  const otherNames = [...new Set(calls.flatMap(namesOf))].filter((other) => !own.includes(other));
  const inAll = (flag: "inner" | "noResults"): true | undefined =>
    (calls as ToolCall[]).every((call) => call[flag]) || undefined;
  return withoutUndefined({
    ...merged,
    ...{ name, id, args, outcome, error, result, inner: inAll("inner"), noResults: inAll("noResults") },
    onlyInTraffic: undefined,
    // Only a source that saw the tool run can tell a return from a raise.
    doubt: isWitness(ranked[0]) || ranked[0]?.source === "spans" ? undefined : merged.doubt,
    errorFlag: cleared?.errorFlag ?? merged.errorFlag,
    rawArgs: args === undefined ? merged.rawArgs : undefined,
    otherNames: otherNames.length > 0 ? otherNames : undefined,
  });
}

/** A source with no error flag took the result's words for a failure, where one with a flag says that they are none. */
function isMisread({ errorFlag, error }: ToolCall, cleared: ToolCall | undefined): boolean {
  return errorFlag === "none" && error !== undefined && isQuotedIn(error, cleared?.result);
}

/** Whether the source stands between the agent and the tool. */
function isWitness(sighting: Sighting | undefined): boolean {
  return sighting?.source === "recorder" || sighting?.source === "MCP traffic";
}

function endingOf(ranked: readonly Sighting[]): Ending {
  const calls = ranked.map(({ call }) => call as ToolCall);
  // Only a witness's silence tells something: it saw the call start, and not end.
  const telling = calls.filter(
    (call, at) => outcomeOf(call) !== "unknown" || call.error !== undefined || isWitness(ranked[at]),
  );
  const [first = calls[0] as ToolCall] = telling;
  const { error } = telling.find((call) => call.error !== undefined) ?? {};
  if (outcomeOf(first) === "pending") return telling.find((call) => outcomeOf(call) !== "pending") ?? first;
  if (outcomeOf(first) !== "ok") return { outcome: outcomeOf(first), error };
  const dissent = telling.find((call) => call.error !== undefined);
  if (dissent === undefined)
    return { outcome: "ok", result: telling.find(({ result }) => result !== undefined)?.result };
  // The function returned, and something after it failed. Unless that is the tool's own word, it may have had its effect.
  const ranWell = isWitness(ranked[0]) && !isQuotedIn(error ?? "", first.result);
  return { outcome: ranWell ? "unknown" : outcomeOf(dissent), error };
}

function isQuotedIn(error: string, result: Json | undefined): boolean {
  if (typeof result === "object" && result !== null)
    return Object.values(result).some((item) => isQuotedIn(error, item));
  return (
    typeof result === "string" &&
    result.length > 4 &&
    [result.trim() || result, toText([result]).slice(2, -2)].some((text) => error.includes(text))
  );
}
