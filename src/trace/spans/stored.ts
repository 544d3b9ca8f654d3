import type { Usage } from "../../model/trajectory.js";
import { UserError } from "../../util/errors.js";
import { isObject, type Json } from "../../util/json.js";
import { clip } from "../../util/text.js";
import { asList, at, resultValue, toText } from "../fields.js";
import { parsePythonLiteral } from "../python-literal.js";
import { isCutJson, type ModelReading, type Reading, structured, type ToolReading, toolOutput } from "./convention.js";
import { printedCalls } from "./handoffs.js";
import { readPrompt, readReply } from "./payloads.js";

/** What a tracing service keeps of a span in fields of its own, beside or in place of a convention's attributes. */
export interface Stored {
  kind?: Reading["kind"];
  /** The tool's or the model's. */
  name?: string;
  input?: Json;
  output?: Json;
  callId?: string;
  usage?: Usage;
  overMcp?: boolean;
  unfinished?: boolean;
}

/** A convention's reading, with its gaps filled from the service's fields, or a reading of those alone. */
export function withStored(own: Reading | "other" | undefined, stored: Stored, name: string): Reading | undefined {
  const reading = typeof own === "object" ? own : undefined;
  if (reading?.kind === "tool") return readTool(stored, name, reading);
  if (reading) return readModel(stored, name, reading);
  if (stored.kind === "tool") return readTool(stored, name);
  if (own === "other" || stored.kind === undefined) return undefined;
  return readModel(stored, name, { kind: stored.kind, requests: [], prompt: () => readPrompt(undefined) });
}

function readTool(stored: Stored, name: string, own?: ToolReading): ToolReading {
  const output = toolOutput(stored.output ?? undefined);
  // LangSmith's integration of the Claude Agent SDK keeps the result's flag beside it.
  if (at(output.result, "is_error") === true) output.error ??= toText(resultValue(at(output.result, "content")));
  const unfinished = stored.unfinished && output.result === undefined;
  return {
    ...own,
    ...(own?.args === undefined && own?.rawArgs === undefined ? argumentsOf(stored.input) : {}),
    kind: "tool",
    name: own?.name || stored.name || name,
    id: own?.id ?? stored.callId ?? output.id,
    result: own?.result ?? resultValue(output.result),
    error: own?.error ?? output.error ?? (unfinished ? "The trace does not show that the call ended." : undefined),
    cutOff: unfinished || undefined,
    overMcp: own?.overMcp ?? stored.overMcp,
  };
}

function argumentsOf(input: Json | undefined): Pick<ToolReading, "args" | "rawArgs" | "bareArgument"> {
  const args = typeof input === "string" ? (parsePythonLiteral(input) ?? structured(input)) : input;
  if (!isObject(args)) {
    if (typeof input !== "string") return {};
    return isCutJson(input) ? { rawArgs: input } : { bareArgument: input };
  }
  // LangChain may record the whole call.
  if (args.type === "tool_call" && isObject(args.args)) return { args: args.args };
  const { args: positional, kwargs, sanitize_inputs_outputs: setting, ...named } = args;
  const isDecorated = Object.keys(named).length === 0 && (isObject(kwargs) || setting !== undefined);
  if (!isDecorated) return { args };
  // Only the model's request has the names of positional arguments.
  return asList(positional).length === 0 ? { args: at(args, "kwargs") ?? {} } : {};
}

function readModel(stored: Stored, name: string, own: ModelReading): ModelReading {
  const isRead = own.kind === "agent" || own.requests.length > 0;
  if (!isRead && !own.text && isCutJson(stored.output)) {
    throw new UserError(`the reply of "${clip(name, 80)}" is cut short, so calls may be missing. Export it in full.`);
  }
  const reply = isRead ? undefined : readReply(stored.output);
  const printed = printedCalls(typeof stored.output === "string" ? stored.output : reply?.text);
  return {
    ...own,
    name: own.name ?? stored.name,
    text: own.text || printed.text,
    requests: reply ? [...reply.requests, ...printed.requests] : own.requests,
    answers: own.answers?.length ? own.answers : reply?.answers,
    usage: own.usage ?? stored.usage,
    prompt() {
      const prompt = own.prompt();
      return prompt.messages.length > 0 ? prompt : readPrompt(stored.input);
    },
  };
}
