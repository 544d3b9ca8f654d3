import type { AgentRequest } from "../model/agent-api.js";
import type { Fixture } from "../model/fixture.js";
import type { Call, Usage } from "../model/trajectory.js";
import type { Abort, Turn } from "../model/trial.js";
import type { RedactorOptions } from "../privacy/redact.js";
import type { Json } from "../util/json.js";
import type { Place } from "../util/process-group.js";
import type { Fields } from "../util/shelf.js";
import type { SpanReport } from "./drivers/worker/protocol.js";
import type { SpareWorker } from "./drivers/worker/spare.js";
import type { SeenFault } from "./outage/fault-log.js";
import type { ErrorReport } from "./outage/wording.js";

/** A model's reply to a tool: its token use, and the ids of the calls that it asks for. */
export interface ReplyWithin {
  usage?: Usage;
  calls: string[];
}

export type RecordedCall = Call & { asked?: ReplyWithin[] };

/** Hears of a turn's calls after its answer, also while the earlier ones are on disk. */
export interface LateSource {
  /** Whether `reread` may have anything to say. */
  readonly hasNews: boolean;
  /** Gives its bulky fields, which it leaves alone until `resume`. */
  pause(): Fields;
  resume(): void;
}

/** What came back for one request, before any trace in it is read. */
export interface Reply {
  /** After an abort, as much of it as there is. */
  answer?: Json;
  /** What the recorder saw, if the agent used it. `answer` is then the output. */
  recorded?: RecordedCall[];
  /** When each of the recorder's ticks came. */
  arrivals?: readonly number[];
  /** The names of the tools that the agent wrapped in this turn, called or not. */
  declared?: string[];
  /** `recorded` again, if calls have started or ended since it was last given. It may throw a `UserError`. */
  reread?(): RecordedCall[] | undefined;
  /** Where `reread` gets its calls. */
  lateSource?: LateSource;
  /** What may have caused a throw, for when the fixture does not expect it. */
  hint?: string;
  /** More of the error behind `abort` than its message has. */
  thrown?: ErrorReport;
  /** Among the model calls that a worker saw. */
  fault?: SeenFault;
  /** Where the model requests went that a worker saw. */
  modelOrigins?: string[];
  /** How many of them were answered. */
  modelReplies?: number;
  /** Set when `answer` is text that is not JSON. It is the error unless a plugin saw the turn. */
  unreadable?: string;
  /** From a module's worker to the OpenTelemetry receiver. */
  spans?: SpanReport;
  /** A module's `ctx.state` when it finished. */
  state?: Json;
  /** The state that a plugin read from the world after the turn, which outranks the agent's word. */
  probed?: Json;
  seconds: number;
  /** For a time-out, the message only says what was still running, and may be empty. */
  abort?: Abort;
  /** The limit on a turn's calls at which the recorder had the agent stopped. */
  runaway?: string;
}

/** What plugins add to one request. */
export interface Additions {
  /** For an HTTP agent, such as `traceparent`. */
  headers?: Record<string, string>;
  /** Keys that the request gains. */
  request?: Partial<AgentRequest>;
  /** For a command agent's environment. */
  variables?: Record<string, string>;
}

export interface DriverOptions extends Place {
  /** The config's `writes`, which never run in place of a mock's `cases`. */
  writes?: readonly string[];
  /** Told how long a process took to load the agent. */
  onLoaded?(seconds: number): void;
  secrets: RedactorOptions;
  spare?: SpareWorker;
}

/** One trial's hold on an agent. A `UserError` from it means that the trial cannot be evaluated. */
export interface Session {
  ask(request: AgentRequest, secondsLeft: number, additions?: Additions): Promise<Reply>;
  /** Gives the work that the last turn queued up to a second, so that the probe sees what it writes. */
  beforeProbe?(): Promise<void>;
  /** Ends the request that is under way, where the trial has a process to itself. */
  interrupt?(): void;
  /** Whether its process had served another trial. */
  warm?: boolean;
  /** Lets go of the agent, and gives the end of what it printed. */
  end(): Promise<string>;
}

/** Hears of a trial as it goes. All that it is given is real, and not yet redacted. */
export interface Onlooker {
  asked(input: Json): void;
  /** Only the recorder shows a call before its turn ends. */
  call(call: Call, phase: "start" | "end"): void;
  /** Whole lines. */
  log(text: string): void;
  answered(turn: Turn): void;
}

/** Trials of one turn each, which one process gets together and runs in order. */
export type Batch = Pick<Driver, "open">;

/** A batch ends early at a trial that is slow or that leaves work behind. The agent has seen nothing of the rest. */
export class NotStarted extends Error {}

/** One kind of agent. */
export interface Driver {
  /** `fresh` asks for a process that no other trial uses, where the driver can start one. */
  open(fixture: Fixture, fresh?: boolean, onlooker?: Onlooker): Session;
  /** How many trials the next batch should have. It is 0 unless the agent has lately answered at once. */
  batchSize?(): number;
  openBatch?(): Batch;
  /** Gives the work that finished trials have queued up to a second. */
  drain?(): Promise<void>;
  /** Ends every process, even in the middle of a request. */
  close(): Promise<void>;
}
