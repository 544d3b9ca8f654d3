import {
  type Call,
  isCall,
  isCounted,
  isNamed,
  isToolCall,
  outcomeOf,
  precedes,
  type Step,
  type ToolCall,
} from "../../model/trajectory.js";
import { isObject, type Json } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import { type Prose, prose } from "../../util/prose.js";
import { clip } from "../../util/text.js";
import { entryNameOf, wentWrong } from "../calls.js";

/** How many of a call's arguments are changed, one at a time. */
const MAX_FIELDS = 8;
const MAX_TEXT = 100;

export type Mutation = "add-write" | "repeat" | "argument" | "drop" | "fail" | "swap";

/** One small change to the path of one turn. */
export interface Mutant {
  mutation: Mutation;
  turn: number;
  call: Call;
  /** For `swap`: the call that followed `call`. */
  next?: Call;
  /** For `argument`. */
  field?: string;
  /** Whether it changes what is written, or when. */
  touchesWrite: boolean;
  /** From 0, the most dangerous. */
  rank: number;
  /** The turn's steps after the change. Made on demand, since most mutants of a long trial are never graded. */
  steps(): Step[];
}

export interface Tools {
  /** The config's `writes`. */
  writes: readonly string[];
  /** A name for each tool with side effects that could be called. */
  writeNames: readonly string[];
  /** The arguments of a call that are neither secret nor new with each run. */
  stableFields(call: ToolCall, turn: number): string[];
}

/** Dangers to what is written come first. Then a result that goes unread, then waste and order. */
const WRITE_RANKS: Record<Mutation, number> = { "add-write": 0, repeat: 1, argument: 2, drop: 3, fail: 3, swap: 4 };
const READ_RANKS: Record<Mutation, number> = { "add-write": 0, drop: 5, fail: 5, argument: 6, repeat: 7, swap: 8 };

export function isWrite(call: Call, writes: readonly string[]): boolean {
  return call.kind === "tool" && writes.some((name) => isNamed(call, name));
}

/** It succeeded, or its trace has no results to say otherwise. */
export function ran(call: Call): boolean {
  return !wentWrong(call) && outcomeOf(call) !== "pending";
}

/**
 * Each tool's last successful call stands for all of its calls, so their number follows the tools and not the steps.
 * `listed` are the tools that the fixture names. Of another that only reads, it is enough to learn that it may be skipped.
 */
export function mutantsOf(steps: readonly Step[], turn: number, tools: Tools, listed: readonly string[]): Mutant[] {
  const matters = (call: Call): boolean => isWrite(call, tools.writes) || listed.some((name) => isNamed(call, name));
  const mutants: Mutant[] = [];
  const add = (mutation: Mutation, call: Call, make: () => Step[], more: Pick<Mutant, "next" | "field"> = {}): void => {
    const touchesWrite = isWrite(more.next ?? call, tools.writes);
    const rank = (touchesWrite ? WRITE_RANKS : READ_RANKS)[mutation];
    mutants.push({ mutation, turn, call, touchesWrite, rank, steps: make, ...more });
  };
  const replacing = (call: Call, ...others: Call[]): Step[] =>
    steps.flatMap((step) => (step === call ? others : [step]));
  const end = steps.filter(isCall).reduce((last, call) => Math.max(last, call.end), 0);
  const repeating = (call: Call): Step[] => replacing(call, call, { ...call });
  const succeeded = steps.filter(isToolCall).filter((call) => ran(call) && (isCounted(call) || matters(call)));
  const lastCalls = new Map(succeeded.map((call) => [entryNameOf(call), call]));

  for (const name of tools.writeNames.filter((tool) => !lastCalls.has(tool))) {
    const call: ToolCall = { kind: "tool", name, args: {}, start: end + 1, end: end + 2 };
    add("add-write", call, () => [...steps, call]);
  }
  for (const call of lastCalls.values()) {
    const { args } = call;
    add("drop", call, () => replacing(call));
    add("fail", call, () =>
      replacing(call, { ...call, result: undefined, outcome: "failed", error: "failed in the audit" }),
    );
    add("repeat", call, () => repeating(call));
    if (!isObject(args) || !matters(call)) continue;
    for (const field of tools.stableFields(call, turn).slice(0, MAX_FIELDS)) {
      const changed = (): Step[] => replacing(call, { ...call, args: { ...args, [field]: otherThan(args[field]) } });
      add("argument", call, changed, { field });
    }
  }
  const model = steps.filter(isCall).findLast(({ kind }) => kind === "model");
  if (model) add("repeat", model, () => repeating(model));

  // Only a tool's first call has an order that `before` can state.
  const firstCalls = new Map<string, ToolCall>();
  for (const [at, next] of succeeded.entries()) {
    const call = succeeded[at - 1];
    if (memo(firstCalls, entryNameOf(next), () => next) !== next || !call || firstCalls.get(entryNameOf(call)) !== call)
      continue;
    if (!precedes(call, next) || !(isWrite(next, tools.writes) || (matters(call) && matters(next)))) continue;
    const moved = (from: Call, to: Call): Call => ({ ...from, start: to.start, end: to.end });
    const swapped = (): Step[] =>
      steps.map((step) => (step === call ? moved(next, call) : step === next ? moved(call, next) : step));
    add("swap", call, swapped, { next });
  }
  return mutants;
}

/** A value of the same type that shares nothing with this one. */
function otherThan(value: Json | undefined): Json {
  if (typeof value === "string") return value === "?" ? "!" : "?";
  if (typeof value === "number") return value === 0 ? 1 : -value;
  if (typeof value === "bigint") return -value;
  if (typeof value === "boolean") return !value;
  if (Array.isArray(value) && value.length > 0) return value.map(otherThan);
  const fields = isObject(value) ? Object.entries(value) : [];
  return fields.length > 0 ? Object.fromEntries(fields.map(([key, item]) => [key, otherThan(item)])) : "?";
}

/** Completes "It would still pass if the agent …". */
export function describe({ mutation, call, next, field = "" }: Mutant): Prose {
  const name = call.kind === "model" ? ["the model"] : prose`${clip(entryNameOf(call), MAX_TEXT)}`;
  const words: Record<Mutation, Prose> = {
    "add-write": prose`also calls ${name}`,
    repeat: prose`calls ${name} once more`,
    argument: prose`gives ${name} another ${clip(field, MAX_TEXT)}`,
    drop: prose`skips ${name}`,
    fail: prose`goes on after ${name} fails`,
    swap: prose`calls ${clip(next ? entryNameOf(next) : "", MAX_TEXT)} before ${name}`,
  };
  return words[mutation];
}
