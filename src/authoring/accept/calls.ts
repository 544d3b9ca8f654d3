import { type CallRules, findMismatch, type NumberedCall } from "../../checks/match/call.js";
import type { CallPattern, MatchMode } from "../../model/fixture.js";
import { isMatcher, textPattern } from "../../model/pattern.js";
import { REDACTED } from "../../privacy/redact.js";
import { isObject, type Json } from "../../util/json.js";
import { withoutUndefined } from "../../util/shape.js";
import type { Values } from "../values.js";
import { mendArgs, newArgs, type Write } from "./args.js";
import type { Origins } from "./patch.js";
import { planEntries } from "./plan.js";

const MAX_ERROR_TEXT = 80;

/** What the revisions of one `expect` block share. */
export interface Revising {
  values: Values;
  origins: Origins;
  /** The turn at which the steps start. */
  firstTurn: number;
}

export interface CallList {
  /** As it stands in the file. */
  written: Json[];
  entries: readonly CallPattern[];
  match: MatchMode;
  rules: CallRules;
}

/** A list such as `calls` or `writes`, changed so that these calls satisfy it. */
export function reviseCalls(list: CallList, calls: readonly NumberedCall[], revising: Revising): Json[] {
  const { values, origins, firstTurn } = revising;
  const { written, entries, match, rules } = list;
  // What was exact stays exact, and what was loose stays loose.
  const write: Write = (value, key, old) => {
    if (old !== undefined && typeof old !== "object") return values.exact(value, key);
    const pattern = values.pattern(value, key);
    return typeof pattern === "string" && isMatcher(old) ? textPattern(pattern) : pattern;
  };
  // A list of bare names says that its author does not pin arguments.
  const pinsArgs = entries.length === 0 || entries.some(({ args }) => args !== undefined);

  const added = (call: NumberedCall): Json => {
    const safe = values.callAt(firstTurn, call.step);
    const args = pinsArgs && call.kind === "tool" ? newArgs(safe, rules, write) : undefined;
    const saysNothing = isObject(args) && Object.keys(args).length === 0;
    const error = call.error === undefined ? undefined : true;
    const entry = withoutUndefined({ [call.kind]: safe.name, args: saysNothing ? undefined : args, error });
    return call.kind === "tool" && Object.keys(entry).length === 1 ? safe.name : (entry as Json);
  };
  const mended = (from: number, call: NumberedCall | undefined): Json => {
    const [old, entry] = [written[from] as Json, entries[from] as CallPattern];
    if (call === undefined || !findMismatch(entry, call, rules)) return old;
    const safe = values.callAt(firstTurn, call.step);
    const fields: Record<string, Json | undefined> = isObject(old) ? { ...old } : { tool: old };
    if (
      entry.args !== undefined &&
      findMismatch({ ...entry, error: undefined }, call, { ...rules, anyOutcome: true })
    ) {
      fields.args = mendArgs(entry.args, call, safe, rules, write);
    }
    if (findMismatch({ ...entry, args: undefined }, call, rules)) fields.error = errorOf(entry, safe.error);
    return withoutUndefined(fields) as Json;
  };

  const slots = planEntries(entries, calls, match, rules);
  const revised = slots.map(({ from, call }) =>
    from === undefined ? added(call as NumberedCall) : mended(from, call),
  );
  origins.set(
    revised,
    slots.map(({ from }) => from),
  );
  return revised;
}

/** An entry that named a message goes on naming one, if the new one is fit to. */
function errorOf(entry: CallPattern, message: string | undefined): Json | undefined {
  if (message === undefined) return undefined;
  const isQuotable = message.trim() !== "" && message.length <= MAX_ERROR_TEXT && !message.includes(REDACTED);
  return entry.error !== undefined && isQuotable ? message : true;
}
