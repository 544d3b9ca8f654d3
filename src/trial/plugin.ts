import type { AgentRequest } from "../model/agent-api.js";
import type { Suite } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import type { KeptTraffic, KeptTrial } from "../model/run.js";
import type { Attempt, Failure } from "../model/trial.js";
import type { UserAnswer, UserModel, UserView } from "../model/user.js";
import type { RedactorOptions } from "../privacy/redact.js";
import type { Json } from "../util/json.js";
import type { Prose } from "../util/prose.js";
import type { Evidence } from "./reconcile.js";
import type { Additions, Reply } from "./session.js";
import type { AskUser } from "./user.js";

type Maybe<Value> = Value | undefined | Promise<Value | undefined>;

export interface RunOptions {
  suite: Suite;
  /** That of the user's commands. */
  env: NodeJS.ProcessEnv;
  secrets: RedactorOptions;
  signal: AbortSignal;
  userModel?: UserModel;
  /** The variables that held the agent's key in the base's kept trials. */
  baseKeys?: readonly string[];
}

/** A kept trial to play again. A `dry` one is never sent to a model. */
export interface Reusing {
  kept: KeptTrial;
  dry?: boolean;
}

/** Called once a run. It gives nothing if the config leaves the plugin off. */
export type StartPlugin = (options: RunOptions) => Maybe<Plugin>;

export interface Plugin {
  name: string;
  /** For the processes of one seat. They outlive a trial, so this is asked once, before the seat's first. */
  variables?(seat: Seat): Record<string, string>;
  /** Without it, the plugin has a part in every trial. */
  appliesTo?(fixture: Fixture): boolean;
  forTrial(trial: TrialContext): Hooks;
  /** After the last tear-down. A throw here fails the run. */
  close?(): Promise<void>;
}

export interface TrialContext {
  fixture: Fixture;
  index: number;
  seat: Seat;
  reusing?: Reusing;
  /**
   * The folder that all plugins of the trial share, made on first use and removed after the last tear-down. Once it is
   * made, the agent has it as the request's `dir` and as `$TRAJECTORY_DIR`.
   */
  dir(): string;
  /** That folder, if it has been made. */
  madeDir(): string | undefined;
  /** Stops the agent and fails the turn, for passing this limit of a `CallBudget`. */
  onRunaway?(limit: string): void;
}

/** The processes that a trial runs in. They serve one trial at a time, unless the seat is shared. */
export interface Seat {
  id: string;
  shared: boolean;
}

/** One plugin's part in one trial. A throw is that trial's error. */
export interface Hooks {
  setUp?(): Maybe<void>;
  beforeTurn?(request: AgentRequest): Maybe<Additions>;
  afterTurn?(reply: Readonly<Reply>, secondsLeft: number): Maybe<Evidence>;
  /** Stands between a simulated user and its model. */
  askUser?(view: UserView, live: AskUser): Promise<UserAnswer>;
  /** The state of the world, once every plugin is set up and again once each has seen a turn out. */
  readState?(): Maybe<Json>;
  /** Runs whatever happened, last plugin first. There is no `attempt` if the run is being given up. */
  tearDown?(attempt?: Readonly<Attempt>): Maybe<Findings>;
}

/** What a plugin learnt of a whole trial. An `error` takes the place of the trial's own. */
export interface Findings extends Pick<Attempt, "error" | "models" | "modelRequests" | "nowSees"> {
  /** Gives the trial's model traffic as a baseline keeps it. */
  pack?(): KeptTraffic | undefined;
  /** They come before those of the checks, and explain the trial's own error, which is dropped. */
  failures?: Failure[];
  /** What the agent did is not its own path, so no check is run on it. */
  ungradable?: boolean;
  /** The agent's log only echoes what `error` explains. */
  dropsLog?: boolean;
  /** Why a check may fail. It is added to the first failure. */
  caveat?: Prose;
}
