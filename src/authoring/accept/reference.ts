import { diffArrays } from "diff";
import { type CallRules, findMismatch, hasName, numberCalls } from "../../checks/match/call.js";
import type { CallPattern, Expect } from "../../model/fixture.js";
import { isCall, isCounted, isToolCall, type Step } from "../../model/trajectory.js";
import { REDACTED } from "../../privacy/redact.js";
import { toOpenAiMessages } from "../../trace/to-openai.js";
import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject, stringifyJson } from "../../util/json.js";
import { mendArgs, newArgs, type Write } from "./args.js";
import { giveUp, type Revising, succeed } from "./calls.js";
import { planEntries, type Slot } from "./plan.js";

/** An item of a new list, and its index in the old one. */
interface Placed {
  value: Json;
  from?: number;
}

/** A reference's messages, changed so that these steps match them. `place` is for errors. */
export function reviseReference(written: Json, expect: Expect, steps: Step[], revising: Revising, place: string): Json {
  if (isObject(written) && Array.isArray(written.messages)) {
    return { ...written, messages: reviseReference(written.messages, expect, steps, revising, place) };
  }
  const { reference = [], match = "superset", argsMatch = "exact", argsByTool } = expect;
  const rules: CallRules = { argsMatch, argsByTool, literal: true, anyOutcome: true };
  const entries = reference.filter(isToolCall).map(({ name, args }): CallPattern => ({ kind: "tool", name, args }));
  const messages = Array.isArray(written) ? written.filter(isOpenAiMessage) : [];
  const requests = messages.flatMap(requestsOf);
  if (!Array.isArray(written) || messages.length < written.length || requests.length !== entries.length) {
    throw new UserError(`${place}: only a reference of OpenAI-style messages can be rewritten. Edit this one by hand.`);
  }

  const write: Write = (value) => {
    if (!stringifyJson(value).includes(REDACTED)) return value;
    throw new UserError(
      `${place}: a call's arguments hold a secret, and a reference has no matchers. Leave that field out with "argsByTool", or use "calls".`,
    );
  };
  const requestOf = ({ from, call }: Slot): JsonObject => {
    const [old, entry] = [requests[from ?? -1], entries[from ?? -1]];
    if (call === undefined || (entry && !findMismatch(entry, call, rules))) return old as JsonObject;
    revising.review.requireIntended(revising.firstTurn, call.step);
    const safe = revising.values.callAt(revising.firstTurn, call.step);
    const mending = { rules, write, notes: revising.notes, place };
    const args = (entry ? mendArgs(entry.args ?? {}, call, safe, mending) : newArgs(safe, rules, write)) ?? {};
    if (!old) return { type: "function", function: { name: safe.name, arguments: stringifyJson(args) } };
    const fields = { ...(old.function as JsonObject) };
    if (entry && !hasName(entry, call, rules)) {
      succeed(entry, call, revising);
      // agentevals knows no namespaces.
      fields.name = safe.name;
    }
    return { ...old, function: { ...fields, arguments: isObject(fields.arguments) ? args : stringifyJson(args) } };
  };
  const list = (items: readonly Placed[]): Json[] => {
    const values = items.map(({ value }) => value);
    revising.origins.set(
      values,
      items.map(({ from }) => from),
    );
    return values;
  };
  /** How many calls come before each message. */
  const firsts = [0];
  for (const message of messages) firsts.push((firsts.at(-1) ?? 0) + requestsOf(message).length);
  /** The old message at `at`, asking for these calls. */
  const withCalls = (at: number, slots: readonly Slot[]): Placed => {
    const message = messages[at] as JsonObject;
    const old = requestsOf(message);
    const items = slots.map((slot) => {
      const from = (slot.from ?? -1) - (firsts[at] ?? 0);
      return { value: requestOf(slot), from: from in old ? from : undefined };
    });
    if (items.length === old.length && items.every(({ value }) => old.includes(value)))
      return { value: message, from: at };
    const { tool_calls: _, ...rest } = message;
    return { value: items.length > 0 ? { ...message, tool_calls: list(items) } : rest, from: at };
  };
  const added = (role: string, slots: readonly Slot[]): Placed => ({
    value: { role, content: "", ...(slots.length > 0 ? { tool_calls: slots.map(requestOf) } : {}) },
  });

  const slots = planEntries(entries, numberCalls(steps).filter(isToolCall), match, rules);
  const slotOf = new Map(slots.map((slot) => [slot.from, slot]));
  for (const [from, { name }] of entries.entries()) if (!slotOf.has(from)) giveUp("reference", name, revising);
  if (match === "strict") {
    const listed = new Set(slots.map(({ call }) => call?.step));
    const unlisted = new Set<Step>(steps.filter(isCall).filter((call, at) => !isCounted(call) && !listed.has(at + 1)));
    const compared = steps.filter((step) => !isToolCall(step) || !unlisted.has(step));
    // Strict compares each message's role and calls, and none of its text.
    const queue = slots.toSorted((a, b) => (a.call?.step ?? 0) - (b.call?.step ?? 0));
    const wanted = toOpenAiMessages(compared).map((message) => ({
      role: message.role,
      slots: queue.splice(0, message.role === "assistant" ? (message.tool_calls?.length ?? 0) : 0),
    }));
    const changes = diffArrays([...messages.keys()], [...wanted.keys()], {
      comparator(old, at) {
        const [message, { role, slots: own }] = [messages[old] as JsonObject, wanted[at] as (typeof wanted)[number]];
        const made = requestsOf(message);
        const continues = own.some(({ from = -1 }) => made.includes(requests[from] as JsonObject));
        return message.role === role && (continues || own.length + made.length === 0);
      },
    });
    let old = 0;
    return list(
      changes.flatMap((change) =>
        change.value.flatMap((at) => {
          if (!change.added) old++;
          const { role = "", slots: own = [] } = wanted[at] ?? {};
          return change.removed ? [] : [change.added ? added(role, own) : withCalls(old - 1, own)];
        }),
      ),
    );
  }

  const droppedIds = new Set(requests.filter(({ id }, from) => id && !slotOf.has(from)).map(({ id }) => id));
  const kept = messages.flatMap((message, at) => {
    const own = requestsOf(message).flatMap((_, index) => slotOf.get((firsts[at] ?? 0) + index) ?? []);
    const isEmptied = requestsOf(message).length > 0 && own.length === 0 && !message.content;
    return isEmptied || droppedIds.has(message.tool_call_id) ? [] : [withCalls(at, own)];
  });
  const fresh = slots.filter(({ from }) => from === undefined);
  const last = messages.at(-1);
  const endsInAnswer = last?.role === "assistant" && requestsOf(last).length === 0;
  if (fresh.length > 0) kept.splice(endsInAnswer ? -1 : kept.length, 0, added("assistant", fresh));
  return list(kept);
}

function isOpenAiMessage(message: Json): message is JsonObject {
  return isObject(message) && typeof message.role === "string";
}

function requestsOf({ tool_calls: requests }: JsonObject): JsonObject[] {
  return Array.isArray(requests) ? requests.filter(isObject).filter((request) => isObject(request.function)) : [];
}
