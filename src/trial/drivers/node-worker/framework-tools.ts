// ctx.tools. A tool is changed in place, so that an agent which was built with it earlier is recorded too.
import type { AnyFunction } from "../../../model/agent-api.js";
import { toText } from "../../../trace/fields.js";
import { tryParseJson } from "../../../util/json.js";
import { toJson } from "../../../util/snapshot.js";
import { noticingCatch } from "./caught.js";
import { isPlainObject, isReference } from "./members.js";
import { currentRecording, type Invocation, type Recording } from "./recording.js";
import { intercept, originalOf } from "./stand-ins.js";

const AGENTS_FAILURE = "An error occurred while running the tool.";

const dig = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((item, key) => (isReference(item) ? Reflect.get(item, key) : undefined), value);

/** Where a framework keeps a tool's function, and what it passes to it. */
interface Layout {
  method: string;
  fits?(tool: object): boolean;
  read(args: unknown[]): [args: unknown, callId: unknown];
  errorIn?: Invocation["errorIn"];
  /** The function catches the tool's throw, and may give any result for it. */
  catches?: true;
  /** Gives a mock's outcome the form in which the real function would hand it to the framework. */
  dress?(mocked: Promise<unknown>, tool: object): Promise<unknown>;
}

const langChain: Omit<Layout, "method"> = {
  // A tool that takes one text is sent `{ input }` by the model.
  read: ([input, ...rest]) => [isReference(input) ? input : { input }, dig(rest.at(-1), "toolCall", "id")],
  dress: (mocked, tool) =>
    dig(tool, "responseFormat") === "content_and_artifact" ? mocked.then((content) => [content, undefined]) : mocked,
};

const LAYOUTS: Layout[] = [
  { method: "_call", ...langChain },
  // A LangChain runnable's `asTool()`.
  { method: "invoke", fits: (tool) => "lc_runnable" in tool && "schema" in tool, ...langChain },
  {
    // The OpenAI Agents SDK catches a tool's throw within this function, and tells the model.
    method: "invoke",
    fits: (tool) => dig(tool, "type") === "function",
    read: ([, input, details]) => [tryParseJson(String(input)), dig(details, "toolCall", "callId")],
    catches: true,
    errorIn: (result) => (typeof result === "string" && result.startsWith(AGENTS_FAILURE) ? result : undefined),
    dress: (mocked) => mocked.catch((error) => `${AGENTS_FAILURE} Please try again. Error: ${error}`),
  },
  // Google ADK.
  {
    method: "runAsync",
    fits: (tool) => !("subAgents" in tool),
    read: ([asked]) => [dig(asked, "args"), dig(asked, "toolContext", "functionCallId")],
  },
  // The AI SDK.
  { method: "execute", read: ([input, options]) => [input, dig(options, "toolCallId")] },
];

/** The turns that were handed each tool. */
const turnsOf = new WeakMap<object, WeakSet<Recording>>();

/** Wraps one tool, or those of a list or map. */
export function wrapTools(recording: Recording, tools: unknown): void {
  const names = entriesOf(tools).flatMap(([key, tool]) => {
    const layout = layoutOf(tool);
    if (layout) return wrapTool(recording, tool as object, key, layout);
    // The provider or the client runs such a tool, and the returned trace shows it.
    if (isPlainObject(tool) && ("type" in tool || "inputSchema" in tool || "parameters" in tool)) return [];
    throw new TypeError(
      `ctx.tools: ${key ?? "an item"} is no tool of the AI SDK, LangChain, the Agents SDK or ADK. Use ctx.tool for a function, and ctx.wrap for a service.`,
    );
  });
  recording.declare(names);
}

function entriesOf(tools: unknown): [key: string | undefined, tool: unknown][] {
  if (Array.isArray(tools)) return tools.flatMap(entriesOf);
  if (tools instanceof Map) return [...tools];
  const isMap = isReference(tools) && !layoutOf(tools) && typeof dig(tools, "type") !== "string";
  return isMap && typeof tools === "object" ? Object.entries(tools) : [[undefined, tools]];
}

function layoutOf(tool: unknown): Layout | undefined {
  return LAYOUTS.find(({ method, fits }) => typeof dig(tool, method) === "function" && (fits?.(Object(tool)) ?? true));
}

function wrapTool(home: Recording, tool: object, key: string | undefined, layout: Layout): string {
  // The AI SDK tells the model a tool's key, and the others its name.
  const name = layout.method === "execute" ? (key ?? dig(tool, "name") ?? dig(tool, "id")) : (dig(tool, "name") ?? key);
  if (typeof name !== "string") {
    throw new TypeError("ctx.tools: an AI SDK tool has no name of its own. Pass it in a map: ctx.tools({ search })");
  }
  const turns = (turnsOf.get(tool) ?? new WeakSet<Recording>()).add(home);
  turnsOf.set(tool, turns);
  const fn = originalOf(dig(tool, layout.method) as AnyFunction);
  const wrapper = intercept(fn, (self, given) => {
    const caller = currentRecording.getStore();
    const [args, id] = layout.read(given);
    let ran = false;
    let threw = false;
    const result = (caller && turns.has(caller) ? caller : home.serving).call({
      kind: "tool",
      name,
      args,
      callId: typeof id === "string" ? id : undefined,
      manner: () => "promise",
      lastYieldCounts: true,
      errorIn: (result) => (threw ? toText(toJson(result) ?? "") : layout.errorIn?.(result)),
      invoke() {
        ran = true;
        const start = (): unknown => Reflect.apply(fn, self, given);
        if (!layout.catches) return start();
        return noticingCatch(start, () => {
          threw = true;
        });
      },
    });
    return ran || !layout.dress ? result : layout.dress(Promise.resolve(result), tool);
  });
  if (!Reflect.set(tool, layout.method, wrapper)) {
    throw new TypeError(`ctx.tools: ${name} is frozen, so its calls cannot be recorded. Pass a copy that is not.`);
  }
  return name;
}
