import { isToolCall } from "../../model/trajectory.js";
import { canonicalJson, isObject, type Json, type JsonObject } from "../../util/json.js";
import { asList, asText, at } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { holdsCalls } from "../stray-calls.js";
import { unknownCall } from "../turns.js";
import { readLangChain, unwrap } from "./langchain.js";
import { isChatMessage } from "./openai-chat.js";

const NAME = "LangGraph's stream of updates or values";
const MODE = /^(updates|values|messages|custom|debug|tasks|checkpoints|tools|metadata|end)($|[|/])/;

interface Chunk {
  mode: string;
  /** The nodes within which a subgraph ran, each as `NODE:TASK`. */
  path: Json[];
  data: Json | undefined;
  /** Version 2 of the stream has them beside a state. */
  interrupts?: Json;
}

/** What `stream` yields, with one mode or several and with or without subgraphs, or the server's events. */
export const langGraphStream: TraceFormat = {
  name: NAME,
  read(trace) {
    if (!Array.isArray(trace)) return undefined;
    const chunks = trace.map(chunkOf).filter(({ mode }) => mode === "updates" || mode === "values");
    if (!chunks.every(isSound) || !isOneThread(chunks)) return undefined;
    const messages = new Map<string, JsonObject>();
    const agents = new Map<JsonObject, string | undefined>();
    const others: [string, Json][] = [];
    const before = new Map<string, string[]>();
    let pause: JsonObject = {};
    for (const chunk of chunks) {
      const known = messages.size;
      for (const [channel, value] of writesOf(chunk)) {
        const written = messagesIn(channel, value);
        if (written.length === 0) others.push([channel, value]);
        let fresh: string[] = [];
        for (const [index, message] of written.entries()) {
          // As in the graph's state, a message that comes again replaces itself: a review may have edited its calls.
          const key = keyOf(message) ?? (chunk.mode === "values" ? `${chunk.path} ${index}` : `${messages.size}`);
          const earlier = messages.get(key);
          agents.set(message, earlier ? agents.get(earlier) : asText(chunk.path.at(-1))?.split(":")[0]);
          messages.set(key, message);
          // A subgraph hands back its whole state, which may show its input only now.
          if (!earlier) fresh.push(key);
          else if (fresh.length > 0 && !fresh.includes(key)) {
            before.set(key, [...(before.get(key) ?? []), ...fresh]);
            fresh = [];
          }
        }
      }
      const interrupts = at(chunk.data, "__interrupt__") ?? chunk.interrupts;
      if (Array.isArray(interrupts)) {
        pause = {
          __interrupt__: [...asList(pause.__interrupt__), ...interrupts],
          next: interrupts.length ? [] : ["tools"],
        };
      } else if (messages.size > known) pause = {};
    }
    const keys = new Set([...messages.keys()].flatMap((key) => [...(before.get(key) ?? []), key]));
    const items = [...keys].flatMap<JsonObject>((key) => messages.get(key) ?? []);
    const hasNodes = chunks.some(({ mode }) => mode === "updates");
    if (!items.some(unwrap) && !(hasNodes && items.length > 0)) return undefined;
    const output = others.findLast(([channel]) => /^structured_?response$/i.test(channel))?.[1] ?? undefined;
    const holdsSubgraphs = chunks.some(({ path }) => path.length > 0);
    const trajectory = readLangChain(items, pause, { output, agents, holdsSubgraphs });
    const stray = trajectory.steps.some(isToolCall) ? undefined : others.find((write) => holdsCalls(...write));
    if (stray) throw unknownCall(stray[0], NAME);
    return trajectory;
  },
};

/** Whether a list is a chunk with its mode or subgraph before it, and so no list of messages. */
export function isStreamTuple(value: Json | undefined): boolean {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3) return false;
  const isLabel = (label: Json): boolean =>
    Array.isArray(label) ? label.every(asText) : MODE.test(asText(label) ?? "");
  return value.slice(0, -1).every(isLabel);
}

function chunkOf(item: Json): Chunk {
  const bare = (data: Json | undefined): string => (Array.isArray(at(data, "messages")) ? "values" : "updates");
  if (Array.isArray(item) && isStreamTuple(item)) {
    const data = item.at(-1);
    return { mode: asText(item.at(-2)) ?? bare(data), path: asList(item[0]), data };
  }
  const [label, data] = [asText(at(item, "event") ?? at(item, "type")) ?? "", at(item, "data")];
  if (!MODE.test(label) || data === undefined) return { mode: bare(item), path: [], data: item };
  const [mode = "", ...path] = label.split("|");
  return {
    mode,
    path: [...path, ...asList(at(item, "ns"))],
    data,
    interrupts: asList(at(item, "interrupts")).length > 0 ? at(item, "interrupts") : undefined,
  };
}

function isSound({ mode, data }: Chunk): boolean {
  return isObject(data) && (mode === "values" || Object.values(data).every((update) => typeof update === "object"));
}

/** A list of states alone is a stream only if they grow from the same start. */
function isOneThread(chunks: readonly Chunk[]): boolean {
  if (chunks.some(({ mode }) => mode === "updates")) return true;
  const starts = chunks.flatMap(({ path, data }) => (path.length > 0 ? [] : asList(at(data, "messages")).slice(0, 1)));
  return new Set(starts.map((start) => (isObject(start) && keyOf(start)) || canonicalJson(start))).size <= 1;
}

/** A node that wrote to a channel twice has a list of updates. */
function writesOf({ mode, data }: Chunk): [string, Json][] {
  if (!isObject(data)) return [];
  const updates =
    mode === "values"
      ? [data]
      : Object.entries(data).flatMap(([node, update]) => (node.startsWith("__") ? [] : update));
  return updates.flatMap((update): [string, Json][] => {
    if (!isObject(update)) return [];
    return unwrap(update) ? [["messages", update]] : Object.entries(update);
  });
}

/** A node may write one message or a list, as objects or as `[role, text]`, to a channel of any name. */
function messagesIn(channel: string, value: Json): JsonObject[] {
  const written = at(value, "__overwrite__") ?? at(value, "value") ?? value;
  return (Array.isArray(written) ? written : [written]).flatMap((item): JsonObject[] => {
    if (isObject(item) && unwrap(item)) return [item];
    if (channel !== "messages" || item === null) return [];
    const [role, content = ""] = Array.isArray(item) ? item : ["user", item];
    const message: JsonObject = isObject(item)
      ? item
      : { role: role === "ai" ? "assistant" : role === "human" ? "user" : (role ?? ""), content };
    if (message.type === "remove") return [];
    if (!isChatMessage(message)) throw unknownCall(Object.keys(message).join(), NAME);
    return [message];
  });
}

function keyOf(message: JsonObject): string | undefined {
  const { type = "", fields = message } = unwrap(message) ?? {};
  const calls = asList(fields.tool_calls).map((call) => at(call, "id") ?? null);
  return fields.id ? canonicalJson([type, fields.id, calls, fields.tool_call_id ?? null]) : undefined;
}
