import { UserError } from "../../util/errors.js";
import { isObject, type Json } from "../../util/json.js";
import { append } from "../spans/calls.js";
import { readReply } from "../spans/payloads.js";
import type { Span } from "../spans/span.js";
import type { Stored } from "../spans/stored.js";

const NAME_KEYS = ["gen_ai.tool.name", "tool.name", "ai.toolCall.name"];

type Requested = ReadonlyMap<string, (Json | undefined)[]>;

/** The arguments of each call that a model asked for, by tool. */
export function requestedArguments(spans: readonly Span[]): Requested {
  const asked = new Map<string, (Json | undefined)[]>();
  for (const { stored } of spans) {
    if (stored?.kind !== "model") continue;
    try {
      for (const { name, args } of readReply(stored.output).requests) append(asked, name, args);
    } catch (error) {
      // The span's attributes may show the calls. If not, it is refused when it is read.
      if (!(error instanceof UserError)) throw error;
    }
  }
  return asked;
}

/** Settles which spans are tools, and what they were given, by what the models asked for. */
export function settleTools(spans: readonly Span[]): Span[] {
  const asked = requestedArguments(spans);
  const isTool = (span: Span | undefined): boolean => span?.stored?.kind === "tool";
  const typed = new Set(
    spans.flatMap((span) => [
      isTool(span) ? (span.stored?.name ?? span.name) : undefined,
      ...NAME_KEYS.map((key) => span.attributes[key]),
    ]),
  );
  const byId = new Map<string | undefined, Span>(spans.map((span) => [span.id, span]));
  const aroundNamesake = new Set(
    spans.flatMap(({ name, parentId }) => (byId.get(parentId)?.name === name ? [parentId] : [])),
  );
  return spans.map((span) => {
    const { stored, name } = span;
    if (stored === undefined) return span;
    if (!stored.kind && !span.parentId && !asked.has(name)) return { ...span, stored: { ...stored, kind: "agent" } };
    // A function that was traced with no type is a tool if a model called it.
    const isCalled =
      !stored.kind && span.parentId && asked.has(name) && !typed.has(name) && !aroundNamesake.has(span.id);
    if (!isCalled && !isTool(span)) return span;
    const parent = byId.get(span.parentId);
    // A framework and a decorator may both trace one tool.
    const scope = isTool(parent) && parent?.name === name ? `${span.scope} within` : span.scope;
    return {
      ...span,
      scope,
      stored: { ...stored, kind: "tool", input: inputOf(stored, asked.get(stored.name ?? name)) },
    };
  });
}

function inputOf({ input }: Stored, requests: readonly (Json | undefined)[] = []): Json | undefined {
  if (!isObject(input)) return input;
  const keys = Object.keys(input);
  const named = requests.map((args) => (isObject(args) ? Object.keys(args) : []));
  // Inputs that a privacy setting hid are empty.
  if (keys.length === 0) return requests.length > 0 && named.every(({ length }) => length > 0) ? undefined : input;
  if (keys.join() !== "input" || named.some((each) => each.includes("input"))) return input;
  // LangChain puts the arguments, as text or as they are, under a key of its own.
  return requests.length > 0 || (typeof input.input === "string" && input.input.startsWith("{")) ? input.input : input;
}
