import type { Trajectory } from "../../../model/trajectory.js";
import { TrajectoryBuilder } from "../../../trace/builder.js";
import { asList, asText, at, resultValue, toText } from "../../../trace/fields.js";
import { anthropicBlock } from "../../../trace/formats/anthropic.js";
import { chatCalls } from "../../../trace/formats/openai-chat.js";
import { inputItems, itemTurns } from "../../../trace/formats/openai-responses.js";
import { addTurn, asRole, type Part, readParts, type Turn } from "../../../trace/turns.js";
import { usageOf } from "../../../trace/usage.js";
import { isObject, type Json, type JsonObject, stringifyJson } from "../../../util/json.js";
import { clip } from "../../../util/text.js";
import { assembleChat, assembleMessage, assembleResponse } from "./assemble.js";
import type { Exchange } from "./recording-schema.js";

interface Api {
  endpoint: RegExp;
  assemble(events: readonly Json[]): JsonObject;
  input(request: Json): Turn[];
  reply(response: Json): Pick<Turn, "parts" | "usage">;
}

const textOnly = (block: JsonObject): Part[] => (typeof block.text === "string" ? [{ text: block.text }] : []);
const instructions = (content: Json | undefined): Turn[] =>
  content ? [{ role: "system", parts: readParts(content, textOnly) }] : [];

const APIS: readonly Api[] = [
  {
    endpoint: /POST .*\/chat\/completions(\?|$)/,
    assemble: assembleChat,
    input: (request) =>
      asList(at(request, "messages")).map((message) => {
        const role = asRole(at(message, "role")) ?? "tool";
        const content = at(message, "content");
        const [id, name] = [asText(at(message, "tool_call_id")), asText(at(message, "name"))];
        const parts = role === "tool" ? [{ result: { id, name, result: resultValue(content) } }] : undefined;
        return { role, parts: parts ?? readParts(content, textOnly) };
      }),
    reply(response) {
      const message = at(asList(at(response, "choices"))[0], "message");
      const text = readParts(at(message, "content") || at(message, "refusal"), textOnly);
      const calls = isObject(message) ? chatCalls(message).map((call) => ({ call })) : [];
      return { parts: [...text, ...calls], usage: usageOf(at(response, "usage")) };
    },
  },
  {
    endpoint: /POST .*\/responses(\?|$)/,
    assemble: assembleResponse,
    input(request) {
      // A reference stands for an item of an earlier reply, which was read then.
      const items = (inputItems(at(request, "input")) ?? []).filter(({ type }) => type !== "item_reference");
      return [...instructions(at(request, "instructions")), ...itemTurns(items)];
    },
    reply(response) {
      const [turn] = itemTurns([{ output: asList(at(response, "output")) }]);
      return { parts: turn?.parts ?? [], usage: usageOf(at(response, "usage")) };
    },
  },
  {
    endpoint: /^anthropic POST .*\/messages(\?|$)/,
    assemble: assembleMessage,
    input: (request) => [
      ...instructions(at(request, "system")),
      ...asList(at(request, "messages")).map((message) => ({
        role: asRole(at(message, "role")) ?? "user",
        parts: readParts(at(message, "content"), anthropicBlock),
      })),
    ],
    reply: (response) => ({
      parts: readParts(at(response, "content"), anthropicBlock),
      usage: usageOf(at(response, "usage")),
    }),
  },
];

/** One turn's path: calls as the replies ask for them, with the results that later requests bring. */
export function observe(exchanges: readonly Exchange[]): Trajectory | undefined {
  const builder = new TrajectoryBuilder();
  const seen = new Map<string, number>();
  const replies: (Pick<Turn, "usage"> | undefined)[] = [];
  for (const { request, response } of exchanges) {
    const api = APIS.find(({ endpoint }) => endpoint.test(request.endpoint));
    if (api === undefined) continue;
    const body = request.body ?? null;
    for (const turn of newInput(api.input(body), seen)) addTurn(builder, turn);
    // The name that the agent asks for, which outlasts the dated one in the reply.
    const model = asText(at(body, "model"));
    const events = response.events?.map(({ data }) => data);
    const whole = events ? api.assemble(events) : (response.json ?? response.text ?? null);
    const error = [...(events ?? []), whole].map((each) => at(each, "error")).find(Boolean);
    if (error || response.status >= 400) {
      builder.reply({ name: model }).error = clip(toText(at(error, "message") ?? error ?? whole), 500);
      replies.push(undefined);
    } else {
      const reply = api.reply(whole);
      addTurn(builder, { role: "assistant", model, ...reply });
      replies.push(reply);
    }
  }
  if (replies.length === 0) return undefined;
  const trajectory = builder.finish();
  // A sum that leaves out a call could pass a token limit that the run broke.
  return replies.some((reply) => reply && !reply.usage) ? { ...trajectory, usage: undefined } : trajectory;
}

/** Each request repeats the conversation so far. `seen` counts how often one request has held each part. */
function newInput(turns: readonly Turn[], seen: Map<string, number>): Turn[] {
  const lastReply = turns.findLastIndex(({ role }) => role === "assistant");
  const held = new Map<string, number>();
  return turns.flatMap(({ role, parts }, index) => {
    if (role === "assistant") return [];
    const fresh = parts.filter((part) => {
      const key = stringifyJson([role, part]);
      const count = (held.get(key) ?? 0) + 1;
      held.set(key, count);
      if (count <= (seen.get(key) ?? 0)) return false;
      seen.set(key, count);
      return !(role === "user" && "text" in part && index < lastReply);
    });
    return fresh.length > 0 ? [{ role, parts: fresh }] : [];
  });
}
