import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { chooseCase } from "../../../checks/mock-choice.js";
import type { AgentRequest } from "../../../model/agent-api.js";
import { UserError } from "../../../util/errors.js";
import { own } from "../../../util/json.js";
import { LogTail } from "../../../util/log-tail.js";
import { describeExit, type Place, ProcessGroup, TOO_MANY_FILES } from "../../../util/process-group.js";
import { stopwatch, TIME_UP, within } from "../../../util/time.js";
import type { DriverOptions, Onlooker, Reply } from "../../session.js";
import { CallLog } from "./call-log.js";
import { misspeltRefusal } from "./misspelt.js";
import {
  type CallEvent,
  CHOICE_FD,
  decode,
  EVENT_FD,
  encodeLine,
  ORDER_FD,
  type Order,
  type Outcome,
  PROTOCOL_VERSION,
  type Question,
  type SpellingQuestion,
  type WorkerEvent,
} from "./protocol.js";

const MIN_LOAD_SECONDS = 60;
/** The worker keeps its own time. This much later, it counts as stuck in synchronous code. */
const STUCK_SECONDS = 0.5;
/** For the agent's exit handlers, such as a coverage writer. */
const EXIT_SECONDS = 1;
const DRAIN_SECONDS = 1;
/** The lost line may have been a forbidden call. */
const GARBLED: Outcome = {
  error: `a line from the agent's worker could not be read. Check that the agent does not write to file descriptor ${EVENT_FD}.`,
};

/** A program and its arguments. */
export type Command = readonly [string, ...string[]];

export type WorkerOptions = Place & Pick<DriverOptions, "writes" | "onLoaded">;

/** The parent's end of one worker, in any language. */
export class WorkerProcess {
  readonly group: ProcessGroup;
  readonly log = new LogTail();
  greeted = false;
  /** One for each `run` order. A turn that timed out has none, since what ends later changes nothing. */
  private readonly logs: (CallLog | undefined)[] = [];
  /** Of each `run` order. */
  private readonly requests: Pick<AgentRequest, "mocks" | "mcp">[] = [];
  private readonly writes: readonly string[];
  private readonly choices: Writable;
  private sent?: { history: AgentRequest["history"]; length: number };
  private mayHaveQueued = false;
  private loaded?: Promise<void>;
  private readonly orders: Writable;
  private records = false;
  private garbled = false;
  private spoilt = false;
  private death?: Outcome;
  private settle?: (outcome: Outcome) => void;

  constructor([program, ...args]: Command, { cwd, env, writes = [] }: WorkerOptions) {
    this.group = new ProcessGroup(program, args, {
      cwd,
      env,
      stdio: ["ignore", "pipe", "pipe", "pipe", "pipe", "pipe"],
    });
    this.writes = writes;
    const { child, ended } = this.group;
    // With no files left for its pipes, a child has none.
    if (!child.stdio) throw new UserError(`the agent's process could not be started, since ${TOO_MANY_FILES}.`);
    this.orders = child.stdio[ORDER_FD] as Writable;
    this.choices = child.stdio.at(CHOICE_FD) as Writable;
    this.log.follow(child.stdout);
    this.log.follow(child.stderr);
    createInterface(child.stdio[EVENT_FD] as Readable).on("line", (line) => this.receive(line));
    void ended.then((exit) => {
      const remedy = exit.error ? `. Put ${program} on PATH.` : "";
      this.die(`its process ${describeExit(exit)}${remedy}`);
    });
  }

  get reusable(): boolean {
    return this.group.alive && !this.spoilt;
  }

  /** Loads the agent's file, once. Start-up has a limit of its own, and does not use up the trial's time. */
  load(path: string, trialSeconds: number): Promise<void> {
    const seconds = Math.max(trialSeconds, MIN_LOAD_SECONDS);
    this.loaded ??= this.order({ kind: "load", path }, seconds).then(({ abort }) => {
      if (abort === undefined) return;
      this.spoilt = true;
      throw new UserError(abort.kind === "timeout" ? `it was still loading after ${seconds} s` : abort.message);
    });
    return this.loaded;
  }

  async ask(request: AgentRequest, secondsLeft: number, onCall?: Onlooker["call"]): Promise<Reply> {
    const calls = new CallLog(request, onCall);
    const run = this.logs.push(calls) - 1;
    this.requests.push({ mocks: request.mocks, mcp: request.mcp });
    const elapsed = stopwatch();
    const outcome = await this.order(
      { kind: "run", ...this.unsent(request), secondsLeft },
      secondsLeft + STUCK_SECONDS,
    );
    const { answer, state, error = calls.problem, hint, spans, seconds = Math.min(elapsed(), secondsLeft) } = outcome;
    let { abort } = outcome;
    const running = calls.running();
    // Work that is still going on would reach into the next trial.
    if (running.length > 0 || (abort && abort.kind !== "throw")) this.spoilt = true;
    if (abort?.kind === "timeout") this.logs[run] = undefined;
    this.mayHaveQueued = abort === undefined || abort.kind === "throw";
    const runaway = calls.budget.passed;
    if (error !== undefined) throw new UserError(error);
    if (abort?.kind === "timeout" && running.length > 0) abort = { ...abort, message: `in ${running.join(", ")}` };
    const recorded = calls.read();
    const declared = recorded && [...calls.declared];
    const reread = (): Reply["recorded"] => calls.reread();
    const [thrown, fault] = [outcome.thrown, calls.faults.last];
    const { arrivals } = calls.clock;
    return {
      answer,
      state,
      seconds,
      abort,
      hint,
      thrown,
      fault,
      recorded,
      arrivals,
      declared,
      modelReplies: calls.modelReplies.length,
      modelOrigins: [...calls.modelOrigins],
      reread,
      lateSource: calls,
      ...(runaway && { runaway }),
      ...(spans && { spans }),
    };
  }

  /** Gives the work that finished turns have queued a moment to make its calls. A probe sees unrecorded ones too. */
  async drain(isProbed = false): Promise<void> {
    if (!this.mayHaveQueued || !(this.records || isProbed)) return;
    this.mayHaveQueued = false;
    await this.order({ kind: "drain", seconds: DRAIN_SECONDS }, DRAIN_SECONDS + STUCK_SECONDS);
  }

  interrupt(): void {
    this.die("it was stopped");
    this.group.kill();
  }

  async retire(): Promise<void> {
    this.orders.end();
    await within(EXIT_SECONDS, this.group.ended);
    await this.group.stop();
  }

  /** A conversation's history is one list that grows, so each of its messages is sent once. */
  private unsent(request: AgentRequest): { request: AgentRequest; continues?: true } {
    const { history } = request;
    const known = this.sent?.history === history ? this.sent.length : 0;
    this.sent = { history, length: history.length };
    return known > 0 ? { request: { ...request, history: history.slice(known) }, continues: true } : { request };
  }

  private async order(order: Order, seconds: number): Promise<Outcome> {
    if (this.death) return this.death;
    const answered = new Promise<Outcome>((resolve) => {
      this.settle = resolve;
    });
    // A failure to send shows as the worker's end.
    this.orders.write(encodeLine(order));
    let outcome = await within(seconds, answered);
    // If this process was busy, the answer may be waiting unread.
    if (outcome === TIME_UP) outcome = await within(0.05, answered);
    if (outcome !== TIME_UP) return outcome;
    await this.group.stop();
    return { abort: { kind: "timeout", message: "" } };
  }

  private receive(line: string): void {
    const event = decode<WorkerEvent>(line);
    if (!this.greeted) this.greet(event?.kind === "hello" ? event.version : undefined);
    else if (event === undefined || event.kind === "hello") this.garbled = this.spoilt = true;
    else if (event.kind === "spoilt") this.spoilt = true;
    else if (event.kind === "which") this.choose(event);
    else if (event.kind === "misspelt") this.checkSpelling(event);
    else if (event.kind === "crash") this.die(event.message);
    else if (event.kind === "done") this.settle?.(this.death ?? (this.garbled ? GARBLED : event));
    else this.record(event, line);
  }

  private record(event: CallEvent, line: string): void {
    this.records ||= event.kind !== "requested" && event.kind !== "replied";
    const calls = this.logs.at(event.late ?? -1);
    if (calls === undefined) return;
    const bytes = event.kind === "start" || event.kind === "end" ? Buffer.byteLength(line) : 0;
    if (calls.budget.spend(event.kind === "start" ? 1 : 0, bytes)) calls.add(event);
    else if (event.late === undefined) this.interrupt();
    else if (!this.death) {
      // Another trial may have the process by now, and must not fail for this one.
      this.spoilt = true;
      calls.problem ??= `work that went on after the agent's answer passed the limit of ${calls.budget.passed}. Stop it before answering.`;
    }
  }

  private choose({ mock: name, call, late = -1 }: Question): void {
    const mock = own(this.requests.at(late)?.mocks ?? {}, name);
    const choice = mock ? chooseCase(mock, call, this.writes) : { refusal: `the turn has no mock "${name}".` };
    this.choices.write(`${JSON.stringify(choice)}\n`);
  }

  private checkSpelling({ tool, mocks, late = -1 }: SpellingQuestion): void {
    const refusal = misspeltRefusal(tool, mocks, Object.keys(this.requests.at(late)?.mcp ?? {}));
    this.choices.write(`${JSON.stringify({ refusal })}\n`);
  }

  private greet(version: number | undefined): void {
    this.greeted = true;
    if (version === PROTOCOL_VERSION) return;
    const spoken = version === undefined ? "names no protocol version" : `speaks protocol version ${version}`;
    this.die(
      `its worker ${spoken}, and this release needs version ${PROTOCOL_VERSION}. Install trajectory-eval again.`,
    );
  }

  private die(message: string): void {
    this.spoilt = true;
    this.death ??= { abort: { kind: "crash", message } };
    this.settle?.(this.death);
  }
}
