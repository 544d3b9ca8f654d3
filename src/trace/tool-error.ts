import { type CallOutcome, outcomeOf, type Step, type ToolCall } from "../model/trajectory.js";
import { isObject, type Json, tryParseJson } from "../util/json.js";
import { searchInTime } from "../util/regex-time.js";
import { asText, contentText, field, toText } from "./fields.js";

/** The config's `toolError`: one more pattern, or `false` to turn off the rule on text that starts like an exception. */
export type ToolError = RegExp | false | undefined;

interface Verdict {
  outcome: CallOutcome;
  error?: string;
}

/** Mastra gives these as a tool's ordinary result. */
export const MASTRA_REFUSAL =
  /^(Tool call was not approved by the user$|Tool (input )?validation failed( for \S+)?\. Please fix )/;

/** What SDKs tell the model by default in place of a result. The first that fits decides. */
const WORDINGS: readonly [RegExp, CallOutcome][] = [
  // OpenAI Agents SDK
  [/^Tool '[^'\n]+' timed out after [\d.e+-]+ ?(ms|seconds)\.$/, "unknown"],
  [/^An error occurred while (running the tool|parsing tool arguments)\./, "failed"],
  [
    /^(Tool execution was not approved|Tool '[^'\n]+' not found|Multiple handoffs detected, ignoring this one)\.$/,
    "failed",
  ],
  // Google ADK
  [/^(This tool call requires confirmation, please approve or reject|Pending User Authorization)\.$/, "pending"],
  [/^This tool call is rejected(\.$| by policy engine\.)/, "failed"],
  // LangChain and LangGraph
  [/\n Please fix (your mistakes|the error and try again)\.$/, "failed"],
  [
    /^(User rejected the tool call for `|Tool '[^'\n]+' failed after \d+ attempts? with |Tool call limit exceeded\. )/,
    "failed",
  ],
  // Vercel AI SDK and Mastra
  [/^Tool call execution denied\.$/, "failed"],
  [MASTRA_REFUSAL, "failed"],
  // MCP's clients and servers
  [/^(MCP error -?\d+|Error executing tool \S+): /, "failed"],
];
const ANY_WORDING = new RegExp(WORDINGS.map(([{ source }]) => source).join("|"));
/** An MCP client gave up waiting, and the server may have gone on. Other SDKs put their own words before these. */
const MCP_TIME_OUT = /MCP error -32001: Request timed out|Timed out while waiting for response to \w+\. Waited /;

/** `Error: …`, `TypeError: …`, `Error [ERR_X]: …`, `java.io.IOException: …`, `KeyError('x')` or a traceback. */
const EXCEPTION =
  /^(?:(?:Uncaught )?(?:[\w.]{0,100}(?:Error|Exception)|error|ERROR)(?: \[\w+\])?(?::|\(['"])|Traceback \(most recent call last\):)/;
/** `Error: none` and `StandardError: 0.3` report a measure. */
const MEASURE = /^\w+: *(?:none|null|nil|false|no|n\/a|0|[±+-]?\d*\.\d+ ?%?|\d+ ?%)[.,;]? *(?:[\r\n]|$)/i;

/** The keys under which frameworks pass on what a tool returned. */
const WRAPPERS = ["value", "result", "output", "response", "text", "json", "content", "data"];
const BESIDE_WRAPPED = new Set(["type", "id", "jsonrpc"]);
const MCP_KEYS = /^(is_?error|content|structured_?content|_?meta|error|message)$/i;
/** As Python prints a CallToolResult. */
const PRINTED_MCP_ERROR = /^(?:CallToolResult\(|_?meta=|content=\[).*\bis(?:Error|_error)=True(?:,? \w+='\w*')?\)?$/s;
const MAX_WRAPPINGS = 6;

/** Gives the outcome that a tool's result, or the text of its error, shows. Applying it again changes nothing. */
export function markToolErrors(steps: Step[], toolError: ToolError): Step[] {
  return steps.map((step) => {
    if (step.kind !== "tool") return step;
    const outcome = outcomeOf(step);
    const verdict = outcome === "ok" ? judgeResult(step, toolError) : undefined;
    const error = verdict?.error ?? (outcome === "failed" ? step.error : undefined);
    if (error === undefined) return step;
    const { result: _result, error: _error, ...call } = step;
    const found = MCP_TIME_OUT.test(error) ? "unknown" : (verdict?.outcome ?? wordingOf(error)?.outcome ?? "failed");
    if (found === outcome) return step;
    return found === "pending" ? { ...call, outcome: found } : { ...call, outcome: found, error };
  });
}

function judgeResult({ result, errorFlag }: ToolCall, toolError: ToolError): Verdict | undefined {
  if (result === undefined) return undefined;
  const layers = layersOf(result);
  const refusal = layers.find(isMcpError);
  if (refusal !== undefined) {
    return { outcome: "failed", error: contentText(field(refusal, "content")) || toText(refusal) };
  }
  const core = layers.at(-1);
  // A write may well echo such words, and would pass for harmless if they outranked the format's own flag.
  if (errorFlag !== "clear") {
    const said = asText(core) ?? asText(field(core, "error") === true ? field(core, "message") : field(core, "error"));
    const worded = said === undefined ? undefined : wordingOf(said);
    if (worded) return worded;
  }
  // A field of an object is the tool's own data, such as the text of a message that it posted.
  const isAllText = layers.every((layer) => typeof layer === "string");
  const text = isAllText ? toText(core).trimStart() : "";
  if (errorFlag === "none" && toolError !== false && startsLikeException(text)) {
    return { outcome: "failed", error: text };
  }
  if (!toolError) return undefined;
  const whole = toText(result);
  const matches = searchInTime("toolError", toolError, whole, () => toolError.test(whole.normalize("NFC")));
  return matches ? { outcome: "failed", error: whole } : undefined;
}

export function startsLikeException(text: string): boolean {
  return EXCEPTION.test(text) && !MEASURE.test(text);
}

function wordingOf(text: string): Verdict | undefined {
  const outcome = ANY_WORDING.test(text) ? WORDINGS.find(([wording]) => wording.test(text))?.[1] : undefined;
  return outcome && { outcome, error: text };
}

/** A result, and then what each of its wrappings holds. */
function layersOf(result: Json): Json[] {
  const layers: Json[] = [];
  let layer: Json | undefined = result;
  while (layer !== undefined && layers.length <= MAX_WRAPPINGS) {
    layers.push(layer);
    layer = unwrap(layer);
  }
  return layers;
}

function unwrap(value: Json): Json | undefined {
  if (typeof value === "string") {
    // Most results hold none of the words, and are spared the parsing.
    return /^\s*["[{]/.test(value) && /error|exception|tool|traceback/i.test(value) ? tryParseJson(value) : undefined;
  }
  if (Array.isArray(value)) return value.length === 1 ? value[0] : undefined;
  // What an MCP server calls a success is one, whatever it holds.
  if (!isObject(value) || field(value, "isError") === false) return undefined;
  const [key = "", ...others] = Object.keys(value).filter((name) => !BESIDE_WRAPPED.has(name));
  return others.length === 0 && WRAPPERS.includes(key) ? value[key] : undefined;
}

/** A record of the tool's own may have a field of that name too, so the rest must look like MCP's result. */
function isMcpError(value: Json): boolean {
  if (typeof value === "string") return PRINTED_MCP_ERROR.test(value);
  if (!isObject(value) || field(value, "isError") !== true) return false;
  return Array.isArray(value.content) || Object.keys(value).every((key) => MCP_KEYS.test(key));
}
