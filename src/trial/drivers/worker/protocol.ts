import type { AgentRequest } from "../../../model/agent-api.js";
import type { Call } from "../../../model/trajectory.js";
import type { Abort } from "../../../model/trial.js";
import { isObject, type Json, type JsonObject, stringifyJson, tryParseJson } from "../../../util/json.js";
import { LIMITS } from "../../../util/limits.js";
import type { ErrorReport } from "../../outage/wording.js";

/** CONTRIBUTING.md gives the framing and the order of these messages, and test/conformance holds a worker to them. */
export const PROTOCOL_VERSION = 1;
/** The standard streams are left to the agent. */
export const EVENT_FD = 3;
export const ORDER_FD = 4;
/**
 * Carries a `MockChoice` for each `which` or `misspelt` event. `{"case":0}` plays that case, which has its own place in
 * its `sequence`. `{}` plays the mock's own reply, or else runs the real function. On `{"refusal":TEXT}` the worker
 * sends `unusable`, and the call throws that text.
 */
export const CHOICE_FD = 5;

/** Written to both standard streams before a `run` that `follows`. */
export const LOG_MARK = "\ufdd0next turn\ufdd1";

export type Order =
  /** The path is absolute. */
  | { kind: "load"; path: string }
  /**
   * With `continues`, the request's `history` holds only the messages that follow those of the last `run`.
   * With `follows`, it was sent before the last `run` was answered, and the worker may decline it.
   */
  | { kind: "run"; request: AgentRequest; secondsLeft: number; continues?: true; follows?: true }
  /** Answered once finished turns have no work queued, or after that time. */
  | { kind: "drain"; seconds: number };

/** Set for a worker whose spans are being received. */
export const SPANS_VARIABLE = "TRAJECTORY_EVAL_OTEL";

/** The gateway's origin, while it records or replays. A model request to any other gets status 400, unsent. */
export const GATEWAY_VARIABLE = "TRAJECTORY_EVAL_GATEWAY";

/** The port on which a Node worker waits for a debugger before it loads the agent. */
export const INSPECT_VARIABLE = "TRAJECTORY_EVAL_INSPECT";

/** The OpenTelemetry spans that a worker saw start. */
export interface SpanReport {
  /** Model, tool and agent spans of this turn that were flushed. */
  ended: { id: string; name: string }[];
  /** Those that had not ended. */
  open: { id: string; name: string }[];
  /** The names of those that a sampler dropped. */
  unsampled?: string[];
  /** Spans started by work that a finished turn left running. */
  late: { id: string; fixture: string }[];
}

/** Empty after a `drain`, or a `load` that worked. A throw gives `abort`, and still `state`. */
export interface Outcome {
  /** The order was not begun. Nor is any other that `follows` it. */
  declined?: true;
  spans?: SpanReport;
  answer?: Json;
  state?: Json;
  seconds?: number;
  abort?: Abort;
  /** What may have caused a throw, for when the fixture does not expect it. */
  hint?: string;
  thrown?: ErrorReport;
  /** Why the turn cannot be evaluated, as when the answer could not be sent. */
  error?: string;
}

export interface StartedCall extends Pick<Call, "kind" | "name" | "args"> {
  /** The framework's own id for the call. */
  callId?: string;
  /** The `id` of the call within which this one was made. */
  parent?: number;
  inner?: true;
}

export interface CallEnding {
  result?: Json;
  error?: string;
  /** Why a real model call failed. A mocked error has none. */
  failure?: ErrorReport;
  /** It stopped to wait for approval. */
  pending?: true;
}

export type CallEvent = {
  /** Set once the turn has been answered: the number of its `run` order, from 0. */
  late?: number;
} & (
  | /** The agent made a wrapper, so a turn with no calls is an empty trajectory and not a missing one. `tools` are those newly wrapped. */
  { kind: "recording"; tools?: string[] }
  /** `id` is unique in the turn. `behindTool`: it is a service's method, and its parent is a tool that is none. */
  | { kind: "start"; id: number; behindTool?: true; call: StartedCall }
  | ({ kind: "end"; id: number; seconds: number } & CallEnding)
  /** The tool call `parent` sent this to a model. */
  | { kind: "asked"; parent: number; request: JsonObject }
  /** The reply to that, in base64, with its content encoding. */
  | { kind: "answered"; parent: number; body: string; encoding?: string }
  /** An HTTP request to a model began, and ended. Neither is a step, and their ids are their own. */
  | { kind: "requested"; id: number; origin?: string }
  | { kind: "replied"; id: number; failure?: ErrorReport }
  /** The turn cannot be evaluated, whatever the agent makes of it. */
  | { kind: "unusable"; message: string }
);

/** Asks which of a mock's `cases` fits a call, so that no worker needs the matchers. */
export interface Question {
  kind: "which";
  /** The mock's key in the request's `mocks`. */
  mock: string;
  call: Pick<Call, "kind" | "name" | "args">;
  /** As in a `CallEvent`. */
  late?: number;
}

/** Asks whether one of these mocks, which fit nothing that is wrapped, looks meant for a tool that is about to run. */
export interface SpellingQuestion {
  kind: "misspelt";
  tool: string;
  mocks: string[];
  late?: number;
}

/** A worker may leave out `misspelt`, `requested`, `replied`, `asked` and `answered`. */
export type WorkerEvent =
  | Question
  | SpellingQuestion
  | { kind: "hello"; version: number }
  | CallEvent
  | ({ kind: "done" } & Outcome)
  /** Nothing caught an error, and the worker is about to end. */
  | { kind: "crash"; message: string }
  /** The process must not serve another trial. */
  | { kind: "spoilt" };

/** Since Node 24, readline also ends a line at the two Unicode separators, which JSON leaves as they are. */
export function encodeLine(frame: Order | WorkerEvent): string {
  return `${stringifyJson(frame).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}

/** Gives nothing for a line that is no frame, such as one cut off by the writer's death. */
export function decode<Frame extends Order | WorkerEvent>(line: string): Frame | undefined {
  // A frame wraps values that may themselves reach the nesting limit.
  const frame = tryParseJson(line, LIMITS.nesting * 2);
  return isObject(frame) ? (frame as unknown as Frame) : undefined;
}
