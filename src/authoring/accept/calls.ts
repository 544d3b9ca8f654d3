import { type CallRules, findMismatch, hasName, type NumberedCall } from "../../checks/match/call.js";
import { findWrongCounts, spellOutCounts } from "../../checks/match/times.js";
import type { CallPattern, MatchMode } from "../../model/fixture.js";
import { isMatcher, textPattern } from "../../model/pattern.js";
import { type Call, outcomeOf } from "../../model/trajectory.js";
import { REDACTED } from "../../privacy/redact.js";
import { UserError } from "../../util/errors.js";
import { isObject, type Json } from "../../util/json.js";
import { plainText } from "../../util/prose.js";
import { withoutUndefined } from "../../util/shape.js";
import { entryNameOf, outcomeFields, wentWrong } from "../calls.js";
import { renderInline } from "../render.js";
import type { Values } from "../values.js";
import { mendArgs, newArgs, type Write } from "./args.js";
import type { Origins } from "./patch.js";
import { planEntries, type Slot } from "./plan.js";
import type { Review } from "./review.js";

const MAX_ERROR_TEXT = 80;

/** What the revisions of one `expect` block share. */
export interface Revising {
  values: Values;
  review: Review;
  origins: Origins;
  /** The turn at which the steps start. */
  firstTurn: number;
  /** The fixture's file, for errors. */
  file: string;
  /** What the fixture no longer asks for, a sentence each. */
  notes: Set<string>;
  /** The call that took the place of each name that is no longer called. */
  successors: Map<string, NumberedCall>;
}

export interface CallList {
  key: "calls" | "writes";
  /** As it stands in the file. */
  written: Json[];
  entries: readonly CallPattern[];
  match: MatchMode;
  rules: CallRules;
}

/** A list such as `calls` or `writes`, changed so that these calls satisfy it. */
export function reviseCalls(list: CallList, calls: readonly NumberedCall[], revising: Revising): Json[] {
  const { values, review, origins, firstTurn } = revising;
  const { key, written, entries, rules } = list;
  // A list of bare names says that its author does not pin arguments.
  const pinsArgs = entries.length === 0 || entries.some(({ args }) => args !== undefined);

  const added = (call: NumberedCall): Json => {
    review.requireIntended(firstTurn, call.step);
    if (wentWrong(call)) review.requireMocked(firstTurn, call.step);
    const safe = values.callAt(firstTurn, call.step);
    const args = pinsArgs && call.kind === "tool" ? newArgs(safe, rules, writerFor(safe, values)) : undefined;
    const saysNothing = isObject(args) && Object.keys(args).length === 0;
    const name = entryNameOf(safe);
    const entry = withoutUndefined({ [call.kind]: name, args: saysNothing ? undefined : args, ...outcomeFields(call) });
    return call.kind === "tool" && Object.keys(entry).length === 1 ? name : (entry as Json);
  };

  const slots = planWithCounts(list, calls, revising);
  const revised = slots.map(({ from, call }) => {
    if (from === undefined) return added(call as NumberedCall);
    const [old, entry] = [written[from] as Json, entries[from] as CallPattern];
    return call ? mendEntry(old, entry, call, rules, revising) : old;
  });
  const froms = slots.map(({ from }) => from);
  const kept = new Set(froms);
  for (const [from, old] of written.entries()) if (!kept.has(from)) giveUp(key, old, revising);
  origins.set(revised, froms);
  return revised;
}

/** A count is its author's decision, so an entry with `times` is kept as it is, and only while it holds. */
function planWithCounts(list: CallList, calls: readonly NumberedCall[], { file }: Revising): Slot[] {
  const { key, entries, match, rules } = list;
  const [wrong] = findWrongCounts(entries, calls, rules);
  if (wrong) throw new UserError(`${file}:${wrong.line}: the agent ${plainText(wrong.message)}. Edit "times" by hand.`);
  const spelt = spellOutCounts(entries, calls, rules);
  // Every write counts, even one that is no extra elsewhere.
  const planned = planEntries(spelt, calls, match, rules, key === "writes");
  if (spelt === entries) return planned;
  const seen = new Set<number>();
  const slots = planned.flatMap((slot): Slot[] => {
    if (slot.from === undefined) return [slot];
    const from = entries.indexOf(spelt[slot.from] as CallPattern);
    return !seen.has(from) && seen.add(from) ? [{ ...slot, from }] : [];
  });
  for (const [from, { times }] of entries.entries()) {
    if (times !== undefined && !seen.has(from)) slots.splice(from, 0, { from });
  }
  return slots;
}

/** Notes that an expected call is dropped. */
export function giveUp(key: string, entry: Json, { review, notes }: Revising): void {
  review.requireWholePath();
  notes.add(`"${key}" no longer expects ${renderInline(entry)}.`);
}

/** Notes that a call takes the place of an entry of another name. */
export function succeed(entry: CallPattern, call: NumberedCall, revising: Revising): string {
  const name = entryNameOf(revising.values.callAt(revising.firstTurn, call.step));
  revising.review.requireWholePath();
  revising.successors.set(entry.name, call);
  revising.notes.add(`${name} takes the place of ${entry.name}.`);
  return name;
}

/** An entry as it is written, with only those keys changed that this call does not meet. */
export function mendEntry(
  old: Json,
  entry: CallPattern,
  call: NumberedCall,
  rules: CallRules,
  revising: Revising,
): Json {
  if (!findMismatch(entry, call, rules)) return old;
  const { values, review, firstTurn, notes } = revising;
  review.requireIntended(firstTurn, call.step);
  const safe = values.callAt(firstTurn, call.step);
  const place = `${revising.file}:${entry.line}`;
  const fields: Record<string, Json | undefined> = isObject(old) ? { ...old } : { tool: old };
  if (!hasName(entry, call, rules)) fields[entry.kind] = succeed(entry, call, revising);

  const { kind, name } = call;
  if (
    entry.args !== undefined &&
    findMismatch({ kind, name, args: entry.args }, call, { ...rules, anyOutcome: true })
  ) {
    fields.args = mendArgs(entry.args, call, safe, { rules, write: writerFor(safe, values), notes, place });
  }
  if (findMismatch({ kind, name, error: entry.error, pending: entry.pending }, call, rules)) {
    if (wentWrong(call)) review.requireMocked(firstTurn, call.step);
    if (entry.pending) {
      throw new UserError(`${place}: ${entry.name} no longer awaits approval. If that is intended, remove "pending".`);
    }
    fields.error = outcomeOf(call) === "failed" ? errorOf(entry, safe.error ?? "") : undefined;
    fields.pending = outcomeFields(call).pending;
    if (entry.error !== undefined) {
      notes.add(`${entry.name} is no longer expected to fail with "error: ${renderInline(entry.error)}".`);
    } else notes.add(`${entry.name} is now expected to ${fields.pending ? "await approval" : "fail"}, not to succeed.`);
  }
  for (const key of ["result", "agent"] as const) {
    if (
      entry[key] !== undefined &&
      findMismatch({ kind, name, [key]: entry[key] }, call, { ...rules, anyOutcome: true })
    ) {
      throw new UserError(`${place}: ${entry.name} no longer has this "${key}". If that is intended, edit it by hand.`);
    }
  }
  const mended = withoutUndefined(fields) as Record<string, Json>;
  return typeof old === "string" && Object.keys(mended).length === 1 ? (mended.tool as Json) : mended;
}

/** What was exact stays exact, and what was loose stays loose. */
function writerFor(call: Call, values: Values): Write {
  return (value, path, old) => {
    if (old !== undefined && typeof old !== "object") return values.exact(value, call, path);
    const pattern = values.pattern(value, call, path, old !== undefined);
    return typeof pattern === "string" && isMatcher(old) ? textPattern(pattern) : pattern;
  };
}

/** An entry that named a message goes on naming one, if the new one is fit to. */
function errorOf(entry: CallPattern, message: string): Json {
  const isQuotable = message.trim() !== "" && message.length <= MAX_ERROR_TEXT && !message.includes(REDACTED);
  return entry.error !== undefined && isQuotable ? message : true;
}
