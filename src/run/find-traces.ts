import { Buffer } from "node:buffer";
import { realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { glob } from "tinyglobby";
import { splitExport } from "../trace/exports/read.js";
import { asList } from "../trace/fields.js";
import { isStreamTuple } from "../trace/formats/langgraph-stream.js";
import { parseTraceText, readTrace } from "../trace/read.js";
import { splitConversations } from "../trace/spans/conversations.js";
import { decodeSpans } from "../trace/spans/span.js";
import { UserError } from "../util/errors.js";
import { decodeText } from "../util/files.js";
import { isObject, type Json, type JsonObject, parseJson } from "../util/json.js";
import { LIMITS, MEBIBYTE } from "../util/limits.js";
import { type Line, linesOf } from "../util/lines.js";
import { compareText } from "../util/lists.js";

const JSON_LINES = /\.(?:jsonl|ndjson)$/i;
/** How many lines are looked at to tell a log of traces from one trace in lines. */
const OPENING_LINES = 20;

const RUN_KEYS = [
  "messages",
  "all_messages",
  "new_messages",
  "message_history",
  "_state",
  "chat_message",
  "query",
  "chat_store",
  "llm_context",
  "agent_states",
];

export interface TraceFile {
  path: string;
  bytes: number;
}

export interface TraceSource {
  /** Set for a trace that is one line of its file. In a tracing service's export of several, it counts the traces. */
  line?: number;
  isExported?: boolean;
  bytes: number;
  /** Throws a `UserError` that does not name the file. */
  value(): Json;
}

/** The named files, and the JSON files in the named folders, each once. */
export async function findTraceFiles(paths: readonly string[]): Promise<TraceFile[]> {
  const files = new Map<string, TraceFile>();
  const add = (path: string): void => {
    const stats = statSync(path);
    const identity = stats.isFile() ? realpathSync(path) : path;
    if (!files.has(identity)) files.set(identity, { path: path.replaceAll(sep, "/"), bytes: stats.size });
  };
  for (const path of paths) {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      const options = { cwd: path, ignore: ["**/node_modules/**", "**/agent-*.meta.json"], caseSensitiveMatch: false };
      const found = await glob("**/*.{json,jsonl,ndjson}", options);
      if (found.length === 0) {
        throw new UserError(`${path}: no traces. A folder is searched for .json, .jsonl and .ndjson files.`);
      }
      for (const file of found.sort(compareText)) add(join(path, file));
    } else if (statSync(path, { throwIfNoEntry: false })) add(path);
    // It gets a row that says so, and hides no other trace.
    else files.set(path, { path, bytes: 0 });
  }
  return [...files.values()];
}

/** Each trace of a file: the whole of it, each of its lines, or each that it exports. A fault of the file comes as a trace that throws. */
export function* tracesIn(path: string): Generator<TraceSource> {
  const held: Line[] = [];
  let [size, filled] = [0, 0];
  let kind: Kind | undefined;
  let opening: Json | undefined;
  let lastLine = 0;
  const isLog = (): boolean => kind === "traces" && (filled > 1 || JSON_LINES.test(path));
  try {
    for (const line of linesOf(path, LIMITS.traceBytes)) {
      held.push(line);
      size += line.bytes.length;
      if (!isBlank(line)) filled++;
      if (kind === undefined && !isBlank(line)) {
        // An indented file's first line is no JSON. A log's may have been cut.
        opening = attempt(() => parseJson(decodeText(line.bytes)));
        kind = kindOf(opening) ?? (filled < OPENING_LINES && JSON_LINES.test(path) ? undefined : "one");
      }
      if (isLog()) {
        for (const { number, bytes } of held.splice(0).filter((each) => !isBlank(each))) {
          lastLine = number;
          yield { line: number, bytes: bytes.length, value: () => parseTraceText(decodeText(bytes)) };
        }
      } else if (size > LIMITS.traceBytes) {
        throw new UserError(
          `larger than the limit of ${LIMITS.traceBytes / MEBIBYTE} MiB for one trace. Put each trace on a line of its own.`,
        );
      }
    }
    if (isLog()) return;
    const whole = (): Json => parseTraceText(decodeText(Buffer.concat(held.map(({ bytes }) => bytes))));
    yield* tracesInWhole((filled === 1 ? opening : undefined) ?? whole(), size);
  } catch (error) {
    const value = (): never => {
      throw error;
    };
    yield { line: lastLine > 0 ? lastLine + 1 : undefined, bytes: 0, value };
  }
}

function tracesInWhole(value: Json, bytes: number): TraceSource[] {
  const traces = attempt(() => split(value)) ?? [];
  if (traces.length < 2) return [{ bytes, value: () => value }];
  const share = Math.ceil(bytes / traces.length);
  return traces.map((records, index) => ({
    line: index + 1,
    isExported: true,
    bytes: share,
    value: () => records,
  }));
}

function split(value: Json): Json[] | undefined {
  return splitExport(value)?.traces ?? splitConversations(value) ?? splitRuns(value);
}

/** A list of runs, an Inspect log's samples, or the cases of an ADK eval set. */
function splitRuns(value: Json): Json[] | undefined {
  if (Array.isArray(value)) return value.every(isRun) ? value : undefined;
  if (!isObject(value)) return undefined;
  const key = ["samples", "eval_cases", "evalCases"].find((each) => Array.isArray(value[each]));
  return key === undefined ? undefined : asList(value[key]).map((run) => ({ ...value, [key]: [run] }));
}

/** Some readers join a list of runs, but a rule must not take one run's calls for another's. */
function isRun(value: Json | undefined): boolean {
  if (isStreamTuple(value)) return false;
  if (!isObject(value)) return Array.isArray(value);
  return value.trajectory !== undefined || (RUN_KEYS.some((key) => key in value) && reads(value));
}

function reads(trace: Json): boolean {
  return attempt(() => readTrace(trace)) !== undefined;
}

function isBlank({ bytes }: Line): boolean {
  return bytes.length < 1000 && bytes.toString().trim() === "";
}

type Kind = "traces" | "one";

/** A message, event or span is an item of a trace's list, and a whole trace is not. */
function kindOf(value: Json | undefined): Kind | undefined {
  if (isStreamTuple(value)) return "one";
  if (!isObject(value)) return isRun(value) ? "traces" : undefined;
  if (value.trajectory !== undefined || Array.isArray(value.steps)) return "traces";
  const exported = attempt(() => splitExport(value));
  if (exported)
    return !exported.isPaged && (exported.traces[0]?.length ?? 0) > 1 && !("run_type" in value) ? "traces" : "one";
  if (isRun(value)) return "traces";
  if (reads([value])) return isWholeSpanTree(value) ? "traces" : "one";
  return reads(value) ? "traces" : undefined;
}

/** An exporter's batch holds a part of a trace, or parts of several. */
function isWholeSpanTree(value: JsonObject): boolean {
  const spans = attempt(() => decodeSpans(value)) ?? [];
  const isOneTrace = new Set(spans.map(({ traceId }) => traceId)).size === 1;
  return spans.length > 1 && isOneTrace && spans.some(({ parentId }) => !parentId);
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return undefined;
  }
}
