import type { Message, Trajectory, Usage } from "../model/trajectory.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json, type JsonObject } from "../util/json.js";
import { clip } from "../util/text.js";
import { type CallRequest, type CallResult, TrajectoryBuilder } from "./builder.js";
import { asList, asText, at } from "./fields.js";

export type Part = { text: string } | { call: CallRequest } | { result: CallResult };

/** One message of a format that puts text, calls and results side by side. An assistant's turn is one model call. */
export interface Turn {
  role: Message["role"] | "assistant" | "tool";
  parts: Part[];
  model?: string;
  usage?: Usage;
  /** The message's own id. */
  id?: string;
  /** Who made its calls, and within which call. */
  agent?: string;
  parent?: string;
}

const ROLES = ["system", "developer", "user", "assistant", "tool"] as const;
export const MAY_HOLD_CALLS = /tool|function|call|^parts$|^actions?$/i;

export function asRole(value: Json | undefined): Turn["role"] | undefined {
  return ROLES.find((role) => role === value);
}

export function readTurns(turns: readonly Turn[], known?: Omit<Trajectory, "steps">): Trajectory {
  const builder = new TrajectoryBuilder({ isWholeHistory: true });
  for (const turn of turns) addTurn(builder, turn);
  return finishHistory(builder, known);
}

/** Gives no token use if a reply to the last user message has no count: a budget would pass on the rest by accident. */
export function finishHistory(builder: TrajectoryBuilder, known: Omit<Trajectory, "steps"> = {}): Trajectory {
  const trajectory = builder.finish(known);
  const start = trajectory.steps.findLastIndex((step) => step.kind === "message" && step.role === "user");
  const hasGap = trajectory.steps
    .slice(start + 1)
    .some((step) => step.kind === "model" && !step.usage && step.error === undefined);
  return hasGap ? { ...trajectory, usage: known.usage } : trajectory;
}

export function addTurn(builder: TrajectoryBuilder, turn: Turn): void {
  const { role, model, usage, id: messageId, agent, parent } = turn;
  const parts = turn.parts.filter(
    (part) => !("call" in part && (messageId || part.call.messageId) && builder.isRepeat({ messageId, ...part.call })),
  );
  const isRepeat = parts.length < turn.parts.length && !parts.some((part) => "call" in part);
  if (role === "assistant" && !isRepeat) builder.reply({ name: model, text: replyText(parts), usage });
  const together: CallRequest[] = [];
  const results: CallResult[] = [];
  const flush = (): void => {
    if (together.length + results.length === 0) return;
    builder.calls(together.splice(0));
    for (const result of results.splice(0)) builder.result(result);
  };
  for (const part of parts) {
    if ("call" in part)
      together.push({ ...part.call, agent: part.call.agent ?? agent, parent: part.call.parent ?? parent });
    else if ("result" in part) {
      results.push(part.result);
      // A result between two calls shows that the provider ran the first before the model asked for the second.
      if (!part.result.interim) flush();
    }
  }
  flush();
  if (role === "assistant" || role === "tool") return;
  const texts = parts.flatMap((part) => ("text" in part ? part.text : []));
  if (texts.length > 0 || parts.length === 0) builder.message(role, texts.join("\n"));
}

/** Providers cut a reply in mid-sentence, at a citation for one, so only a call starts a new line. */
function replyText(parts: readonly Part[]): string {
  const runs = [""];
  for (const part of parts) runs.push("text" in part ? `${runs.pop()}${part.text}` : "");
  return runs.filter((run) => run !== "").join("\n");
}

/** The parts of content that is text, a list of blocks, or absent. */
export function readParts(content: Json | undefined, readBlock: (block: JsonObject) => Part[]): Part[] {
  return (Array.isArray(content) ? content : [content]).flatMap((block) => {
    if (typeof block === "string") return [{ text: block }];
    if (Array.isArray(block)) throw new UserError("a message's content holds a list within a list");
    return isObject(block) ? readBlock(block) : [];
  });
}

export function callName(value: Json | undefined): string {
  const name = asText(value);
  if (!name)
    throw new UserError(
      "a tool call has no name. Record each call with its tool's name, and join streamed pieces first.",
    );
  return name;
}

/** The key, apart from those that the reader knows, under which an object may hold calls. */
export function keyHidingCalls(object: JsonObject, known: readonly string[] = []): string | undefined {
  return Object.keys(object).find(
    (key) =>
      !known.includes(key) && MAY_HOLD_CALLS.test(key) && (isObject(object[key]) || asList(object[key]).length > 0),
  );
}

/** Passes over an image, a thought or the like, but refuses whatever may be a call. */
export function skipUnlessCall(block: JsonObject, format: string): [] {
  const type = asText(block.type) ?? "";
  const hasArguments = ["input", "arguments", "args"].some((key) => at(block, key) !== undefined);
  const label = MAY_HOLD_CALLS.test(type) || hasArguments ? type || Object.keys(block).join() : keyHidingCalls(block);
  if (label !== undefined) throw unknownCall(label, format);
  return [];
}

/** Refuses a message that holds calls in another format's way. */
export function refuseHiddenCalls(message: JsonObject, format: string, known?: readonly string[]): void {
  const key = keyHidingCalls(message, known);
  if (key !== undefined) throw unknownCall(key, format);
}

export function unknownCall(label: string, format: string): UserError {
  return new UserError(
    `the trace reads as ${format}, but its "${clip(label, 60)}" may be a tool call in an unknown layout. ` +
      "Keep the trace to one format, or convert that part to a call of this format.",
  );
}
