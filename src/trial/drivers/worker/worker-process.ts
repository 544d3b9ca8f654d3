import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { AgentRequest } from "../../../model/agent-api.js";
import { UserError } from "../../../util/errors.js";
import { stringifyJson } from "../../../util/json.js";
import { LogTail } from "../../../util/log-tail.js";
import { describeExit, type Place, ProcessGroup } from "../../../util/process-group.js";
import { stopwatch, TIME_UP, within } from "../../../util/time.js";
import type { Reply } from "../../session.js";
import { decode, EVENT_FD, type Order, type Outcome, type WorkerEvent } from "../node-worker/protocol.js";
import { CallLog } from "./call-log.js";

const MIN_LOAD_SECONDS = 60;
/** The worker keeps its own time. This much later, it counts as stuck in synchronous code. */
const STUCK_SECONDS = 0.5;
/** For the agent's exit handlers, such as a coverage writer. */
const EXIT_SECONDS = 1;

/** The parent's end of one process that runs a module. */
export class WorkerProcess {
  readonly group: ProcessGroup;
  readonly log = new LogTail();
  private calls = new CallLog();
  private loaded?: Promise<void>;
  private spoilt = false;
  private death?: Outcome;
  private settle?: (outcome: Outcome) => void;

  constructor(
    private readonly path: string,
    place: Place,
  ) {
    // The user's native addons were built for the `node` on PATH, which need not be the one that runs us.
    this.group = new ProcessGroup("node", [fileURLToPath(new URL("./worker.js", import.meta.url))], {
      ...place,
      stdio: ["ignore", "pipe", "pipe", "pipe", "ipc"],
    });
    const { child, ended } = this.group;
    this.log.follow(child.stdout);
    this.log.follow(child.stderr);
    createInterface(child.stdio[EVENT_FD] as Readable).on("line", (line) => this.receive(decode<WorkerEvent>(line)));
    void ended.then((exit) => {
      const remedy = exit.error ? ". Put node on PATH." : "";
      this.die({ abort: { kind: "crash", message: `its process ${describeExit(exit)}${remedy}` } });
    });
  }

  get reusable(): boolean {
    return this.group.alive && !this.spoilt;
  }

  /** Imports the module, once. Start-up has a limit of its own, and does not use up the trial's time. */
  load(trialSeconds: number): Promise<void> {
    const seconds = Math.max(trialSeconds, MIN_LOAD_SECONDS);
    this.loaded ??= this.order({ kind: "load", path: this.path }, seconds).then(({ abort }) => {
      if (abort === undefined) return;
      this.spoilt = true;
      throw new UserError(abort.kind === "timeout" ? `it was still loading after ${seconds} s` : abort.message);
    });
    return this.loaded;
  }

  async ask(request: AgentRequest, secondsLeft: number): Promise<Reply> {
    this.calls = new CallLog();
    const elapsed = stopwatch();
    const outcome = await this.order({ kind: "run", request, secondsLeft }, secondsLeft + STUCK_SECONDS);
    const { answer, state, error, spans, seconds = Math.min(elapsed(), secondsLeft) } = outcome;
    let { abort } = outcome;
    const running = this.calls.running();
    // Work that is still going on would reach into the next trial.
    if (running.length > 0 || (abort && abort.kind !== "throw")) this.spoilt = true;
    if (error !== undefined) throw new UserError(error);
    if (abort?.kind === "timeout" && running.length > 0) abort = { ...abort, message: `in ${running.join(", ")}` };
    return { answer, state, seconds, abort, recorded: this.calls.finish(), ...(spans && { spans }) };
  }

  async retire(): Promise<void> {
    const { child, ended } = this.group;
    if (child.connected) {
      child.disconnect();
      await within(EXIT_SECONDS, ended);
    }
    await this.group.stop();
  }

  private async order(order: Order, seconds: number): Promise<Outcome> {
    if (this.death) return this.death;
    const answered = new Promise<Outcome>((resolve) => {
      this.settle = resolve;
    });
    // Text, since the two ends may be different versions of Node. A failure to send shows as the worker's end.
    if (this.group.child.connected) this.group.child.send(stringifyJson(order), () => {});
    let outcome = await within(seconds, answered);
    // If this process was busy, the answer may be waiting unread.
    if (outcome === TIME_UP) outcome = await within(0.05, answered);
    if (outcome !== TIME_UP) return outcome;
    await this.group.stop();
    return { abort: { kind: "timeout", message: "" } };
  }

  private receive(event: WorkerEvent | undefined): void {
    if (event === undefined) return;
    if (event.kind === "spoilt") this.spoilt = true;
    else if (event.kind === "crash") this.die({ abort: { kind: "crash", message: event.message } });
    else if (event.kind === "done") this.settle?.(event);
    else this.calls.add(event);
  }

  private die(outcome: Outcome): void {
    this.spoilt = true;
    this.death ??= outcome;
    this.settle?.(this.death);
  }
}
