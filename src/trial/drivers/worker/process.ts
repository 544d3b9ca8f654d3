import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { chooseCase } from "../../../checks/mock-choice.js";
import type { AgentRequest } from "../../../model/agent-api.js";
import { UserError } from "../../../util/errors.js";
import { own } from "../../../util/json.js";
import { MEBIBYTE } from "../../../util/limits.js";
import { describeExit, type Place, ProcessGroup, TOO_MANY_FILES } from "../../../util/process-group.js";
import { stopwatch, within } from "../../../util/time.js";
import { type DriverOptions, NotStarted, type Onlooker, type Reply } from "../../session.js";
import { misspeltRefusal } from "./misspelt.js";
import { OrderedTurn } from "./ordered-turn.js";
import { PendingOrders } from "./pending-orders.js";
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
import { WorkerLog } from "./worker-log.js";

const MIN_LOAD_SECONDS = 60;
/** The worker keeps its own time. This much later, it counts as stuck in synchronous code. */
const STUCK_SECONDS = 0.5;
/** For the agent's exit handlers, such as a coverage writer. */
const EXIT_SECONDS = 1;
const DRAIN_SECONDS = 1;
const CHARACTERS_A_WRITE = 8192;
/** The lost line may have been a forbidden call. */
const GARBLED: Outcome = {
  error: `a line from the agent's worker could not be read. Check that the agent does not write to file descriptor ${EVENT_FD}.`,
};

/** A program and its arguments. */
export type Command = readonly [string, ...string[]];

export type WorkerOptions = Place & Pick<DriverOptions, "writes" | "onLoaded">;

interface Asking {
  onCall?: Onlooker["call"];
  follows?: true;
}

/** The parent's end of one worker, in any language. */
export class WorkerProcess {
  readonly group: ProcessGroup;
  readonly log = new WorkerLog();
  greeted = false;
  /** One for each `run` order. */
  private readonly turns: OrderedTurn[] = [];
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
  private readonly pending = new PendingOrders(() => this.giveUp());
  private unsent = "";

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

  /** Whether a batch is too large to take another order. */
  get isBackedUp(): boolean {
    return this.orders.writableLength > MEBIBYTE;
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

  /** One that `follows` need not wait for the last to be answered. */
  async ask(request: AgentRequest, secondsLeft: number, { onCall, follows }: Asking = {}): Promise<Reply> {
    if (follows) this.log.last++;
    const turn = new OrderedTurn(request, onCall);
    this.turns.push(turn);
    const elapsed = stopwatch();
    const outcome = await this.order(this.runOrder(request, secondsLeft, follows), secondsLeft + STUCK_SECONDS);
    if (outcome.declined) {
      this.log.last--;
      throw new NotStarted();
    }
    const { calls } = turn;
    const { answer, state, error = calls?.problem, hint, spans, thrown } = outcome;
    let { abort } = outcome;
    const running = calls?.running() ?? [];
    // Work that is still going on would reach into the next trial.
    if (running.length > 0 || (abort && abort.kind !== "throw")) this.spoilt = true;
    turn.timedOut = abort?.kind === "timeout";
    this.mayHaveQueued = abort === undefined || abort.kind === "throw";
    if (error !== undefined) throw new UserError(error);
    if (abort?.kind === "timeout" && running.length > 0) abort = { ...abort, message: `in ${running.join(", ")}` };
    const recorded = calls?.read();
    return {
      answer,
      state,
      seconds: outcome.seconds ?? Math.min(elapsed(), secondsLeft),
      abort,
      hint,
      thrown,
      spans,
      recorded,
      declared: recorded && [...(calls?.declared ?? [])],
      fault: calls?.faults.last,
      arrivals: calls?.clock.arrivals,
      modelReplies: calls?.modelReplies.length,
      modelOrigins: calls && [...calls.modelOrigins],
      runaway: calls?.budget.passed,
      reread: turn.reread,
      lateSource: turn,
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
  private runOrder(whole: AgentRequest, secondsLeft: number, follows?: true): Order {
    const { history } = whole;
    const known = this.sent?.history === history ? this.sent.length : 0;
    this.sent = { history, length: history.length };
    const request = known > 0 ? { ...whole, history: history.slice(known) } : whole;
    return { kind: "run", request, secondsLeft, continues: known > 0 || undefined, follows };
  }

  private order(order: Order, seconds: number): Promise<Outcome> {
    if (this.death) return Promise.resolve(this.death);
    return new Promise((settle) => {
      this.send(order);
      this.pending.add(seconds, settle);
    });
  }

  /** A batch goes out in a few writes, so that the worker starts on it meanwhile. A failure to send shows as its end. */
  private send(order: Order): void {
    if (this.unsent === "") process.nextTick(() => this.flush());
    this.unsent += encodeLine(order);
    if (this.unsent.length > CHARACTERS_A_WRITE) this.flush();
  }

  private flush(): void {
    if (this.unsent !== "") this.orders.write(this.unsent);
    this.unsent = "";
  }

  /** The order under way is settled once the process is gone. */
  private giveUp(): void {
    this.spoilt = true;
    this.death ??= { abort: { kind: "timeout", message: "" } };
    this.group.kill();
  }

  /** The turn of that number, or else the one that is under way, or else the last. */
  private turnOf(late: number | undefined): OrderedTurn | undefined {
    return this.turns.at(late ?? -Math.max(1, this.pending.size));
  }

  private receive(line: string): void {
    const event = decode<WorkerEvent>(line);
    if (!this.greeted) this.greet(event?.kind === "hello" ? event.version : undefined);
    else if (event === undefined || event.kind === "hello") this.garbled = this.spoilt = true;
    else if (event.kind === "spoilt") this.spoilt = true;
    else if (event.kind === "which") this.choose(event);
    else if (event.kind === "misspelt") this.checkSpelling(event);
    else if (event.kind === "crash") this.die(event.message);
    else if (event.kind !== "done") this.record(event, line);
    else if (!this.death) this.pending.answer(this.garbled && !event.declined ? GARBLED : event);
  }

  private record(event: CallEvent, line: string): void {
    this.records ||= event.kind !== "requested" && event.kind !== "replied";
    const turn = this.turnOf(event.late);
    if (turn === undefined || turn.timedOut) return;
    const calls = turn.openCalls();
    const bytes = event.kind === "start" || event.kind === "end" ? Buffer.byteLength(line) : 0;
    if (calls.budget.spend(event.kind === "start" ? 1 : 0, bytes)) calls.add(event);
    else if (event.late === undefined) this.interrupt();
    else if (!this.death) {
      // Another trial may have the process by now, and must not fail for this one.
      this.spoilt = true;
      calls.problem ??= `work that went on after the agent's answer passed the limit of ${calls.budget.passed}. Stop it before answering.`;
    }
  }

  private choose({ mock: name, call, late }: Question): void {
    const mock = own(this.turnOf(late)?.request.mocks ?? {}, name);
    const choice = mock ? chooseCase(mock, call, this.writes) : { refusal: `the turn has no mock "${name}".` };
    this.choices.write(`${JSON.stringify(choice)}\n`);
  }

  private checkSpelling({ tool, mocks, late }: SpellingQuestion): void {
    const refusal = misspeltRefusal(tool, mocks, Object.keys(this.turnOf(late)?.request.mcp ?? {}));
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
    this.pending.endWith(this.death);
  }
}
