import type { AgentRequest } from "../model/agent-api.js";
import type { Fixture } from "../model/fixture.js";
import type { Call, Trajectory } from "../model/trajectory.js";
import type { Abort } from "../model/trial.js";
import type { Json } from "../util/json.js";
import type { SpanReport } from "./drivers/worker/protocol.js";

/** What came back for one request, before any trace in it is read. */
export interface Reply {
  /** After an abort, as much of it as there is. */
  answer?: Json;
  /** What the recorder saw, if the agent used it. `answer` is then the output. */
  recorded?: Call[];
  /** What a capture saw of this turn. It stands in when the agent reports no trace; `answer` is then the output. */
  observed?: Trajectory;
  /** Why a capture saw nothing, as sentences with a remedy. It is the error if the agent reports no trace either. */
  unobserved?: string;
  /** Set when `answer` is text that is not JSON. It is the error unless a capture saw the turn. */
  unreadable?: string;
  /** From a module's worker to the OpenTelemetry receiver, which takes it out. */
  spans?: SpanReport;
  /** A module's `ctx.state` when it finished. */
  state?: Json;
  seconds: number;
  /** For a time-out, the message only says what was still running, and may be empty. */
  abort?: Abort;
}

/** One trial's hold on an agent. A `UserError` from it means that the trial cannot be evaluated. */
export interface Session {
  /** Only an HTTP agent has a use for `headers`. */
  ask(request: AgentRequest, secondsLeft: number, headers?: Record<string, string>): Promise<Reply>;
  /** Lets go of the agent, and gives the end of what it printed. */
  end(): Promise<string>;
}

/** One kind of agent. */
export interface Driver {
  open(fixture: Fixture): Session;
  /** Ends every process, even in the middle of a request. */
  close(): Promise<void>;
}
