import { isToolCall, type Trajectory } from "../model/trajectory.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json, JsonSyntaxError, parseJson, tryParseJson } from "../util/json.js";
import { describeJsonFault } from "../util/json-fault.js";
import { clip } from "../util/text.js";
import { exportFormat } from "./exports/read.js";
import type { ReadSibling, TraceFormat } from "./format.js";
import { adkEvalSet } from "./formats/adk-eval-set.js";
import { adkEvents } from "./formats/adk-events.js";
import { aiSdkMessages } from "./formats/ai-sdk-messages.js";
import { aiSdkSteps } from "./formats/ai-sdk-steps.js";
import { anthropic } from "./formats/anthropic.js";
import { atif } from "./formats/atif.js";
import { autoGen } from "./formats/autogen.js";
import { azureEvaluation } from "./formats/azure-evaluation.js";
import { bedrock } from "./formats/bedrock.js";
import { claudeCode } from "./formats/claude-code.js";
import { codex } from "./formats/codex.js";
import { gemini } from "./formats/gemini.js";
import { inspect } from "./formats/inspect.js";
import { langChain } from "./formats/langchain.js";
import { isStreamTuple, langGraphStream } from "./formats/langgraph-stream.js";
import { llamaIndex } from "./formats/llamaindex.js";
import { mastra } from "./formats/mastra.js";
import { openAiAgents } from "./formats/openai-agents.js";
import { openAiChat } from "./formats/openai-chat.js";
import { openAiResponses } from "./formats/openai-responses.js";
import { pydanticAi } from "./formats/pydantic-ai.js";
import { smolagents } from "./formats/smolagents.js";
import { isPlainChat, plainChat } from "./plain-chat.js";
import { refuseUnknownRole } from "./roles.js";
import { spanFormat } from "./spans/read.js";
import { refuseStrayCalls, refuseWrittenCalls } from "./stray-calls.js";
import { markToolErrors, type ToolError } from "./tool-error.js";

/** The first reader that recognises a trace reads it. */
export const FORMATS: readonly TraceFormat[] = [
  exportFormat,
  spanFormat,
  atif,
  claudeCode,
  pydanticAi,
  autoGen,
  smolagents,
  codex,
  adkEvents,
  adkEvalSet,
  aiSdkSteps,
  openAiAgents,
  langChain,
  llamaIndex,
  mastra,
  inspect,
  azureEvaluation,
  gemini,
  bedrock,
  anthropic,
  aiSdkMessages,
  openAiResponses,
  openAiChat,
  langGraphStream,
];

export interface ReadOptions {
  toolError?: ToolError;
  readSibling?: ReadSibling;
}

/** Reads any framework's record of a run. An unknown layout or an empty trace throws: it is never zero calls. */
export function readTrace(trace: Json, { toolError, readSibling }: ReadOptions = {}): Trajectory {
  for (const format of isPlainChat(trace) ? [plainChat] : FORMATS) {
    const trajectory = format.read(trace, readSibling);
    if (trajectory === undefined) continue;
    if (trajectory.steps.length === 0) throw new UserError("the trace holds no message. Give the run's whole history.");
    if (!trajectory.steps.some(isToolCall)) {
      refuseStrayCalls(trace);
      refuseWrittenCalls(trajectory.steps);
    }
    return { ...trajectory, steps: markToolErrors(trajectory.steps, toolError) };
  }
  refuseUnknownRole(trace);
  const names = FORMATS.map((format) => format.name).join("; ");
  throw new UserError(
    `the trace has an unknown layout (${outline(trace)}). Give the run's whole result or history, and not its last reply, as one of: ${names}.`,
  );
}

/** One JSON value, or JSON Lines as a list. */
export function parseTraceText(text: string): Json {
  if (text.trim() === "") throw new UserError("the trace is empty");
  try {
    return parseJson(text);
  } catch (error) {
    const lines = text.split(/\r\n?|\n/);
    const isBlank = (line: string): boolean => line.trim() === "";
    const opening = tryParseJson(lines.find((line) => !isBlank(line)) ?? "");
    if (!(error instanceof JsonSyntaxError) || !(isObject(opening) || isStreamTuple(opening))) throw error;
    return lines.flatMap((line, index) => {
      const value = isBlank(line) ? [] : tryParseJson(line);
      if (value === undefined)
        throw new JsonSyntaxError(
          `line ${index + 1} is not valid JSON (${describeJsonFault(line).replace(/^line 1, /, "")})`,
        );
      return isStreamTuple(value) ? [value] : value;
    });
  }
}

function outline(trace: Json | undefined, depth = 0): string {
  if (isObject(trace)) return `an object with the keys ${clip(Object.keys(trace).join(", "), 120) || "(none)"}`;
  if (!Array.isArray(trace)) return typeof trace === "string" ? "plain text" : `the value ${String(trace)}`;
  return depth > 0 ? "a list" : `a list whose last item is ${outline(trace.at(-1), depth + 1)}`;
}
