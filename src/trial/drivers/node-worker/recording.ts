import { AsyncLocalStorage } from "node:async_hooks";
import type { Mocks } from "../../../model/fixture.js";
import type { MockChoice } from "../../../model/mock.js";
import type { Json } from "../../../util/json.js";
import { LIMITS } from "../../../util/limits.js";
import { toJson } from "../../../util/snapshot.js";
import { stopwatch } from "../../../util/time.js";
import type { CallEnding, CallEvent, Question, StartedCall } from "../worker/protocol.js";
import { type Manner, MockPlayer } from "./mocks.js";
import { describeThrown, reportThrown } from "./thrown.js";
import { type Watcher, watch } from "./watch.js";

/** The turn on whose behalf the running code was started. */
export const currentRecording = new AsyncLocalStorage<Recording>();

/** A recorded call, as the code that runs within it sees it. */
export interface Frame {
  recording: Recording;
  id: number;
  /** `method` is a tool that `ctx.wrap` found. */
  kind: "tool" | "method" | "model";
}
export const currentCall = new AsyncLocalStorage<Frame>();

export interface Invocation extends Omit<StartedCall, "args" | "parent"> {
  args: unknown;
  manner(): Manner;
  invoke(): unknown;
  /** Given for a method: it makes the calls on a result recorded too. */
  follow?: Watcher["follow"];
  /** A generator's earlier values only report progress. */
  lastYieldCounts?: boolean;
  /** The failure that a result stands for, where a framework has caught it. */
  errorIn?(result: unknown): string | undefined;
}

/** Of every turn, since a module may keep its wrappers. */
const everWrapped = new Set<string>();
let copying = false;

/** Copying a value runs its getters and `toJSON`, whose calls are not the agent's. */
export function isCopying(): boolean {
  return copying;
}

export function copyOf(value: unknown, maxValues?: number): Json | undefined {
  const before = copying;
  copying = true;
  try {
    return toJson(value, maxValues);
  } finally {
    copying = before;
  }
}

/** The calls of one turn: it applies their mocks and reports each as it starts and ends, even after the answer. */
export class Recording {
  /** The turn that has the process, or had it last. */
  static latest?: Recording;

  open = true;
  readonly mocks: MockPlayer;
  private readonly declared = new Set<string>();
  private announced = false;
  private count = 0;
  private pending = 0;
  private onIdle?: () => void;

  constructor(
    mocks: Mocks,
    private readonly send: (event: CallEvent) => void,
    /** Counts the process's turns from 0. */
    private readonly run = 0,
    private readonly ask: (question: Question) => MockChoice = () => ({ refusal: "no case can be chosen here." }),
  ) {
    this.mocks = new MockPlayer(mocks);
    Recording.latest = this;
  }

  /** A wrapper that the module kept serves the turn that calls it. A finished turn's stray timer reaches no other. */
  get serving(): Recording {
    return this.open ? this : (currentRecording.getStore() ?? (Recording.latest?.open ? Recording.latest : this));
  }

  get busy(): boolean {
    return this.pending > 0;
  }

  /** Settles when the last pending call ends. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
    });
  }

  emit(event: CallEvent): void {
    this.send(this.open ? event : { ...event, late: this.run });
  }

  declare(tools: readonly string[], models: readonly string[] = []): void {
    for (const name of [...tools, ...models]) everWrapped.add(name);
    const added = tools.filter((name) => !this.declared.has(name));
    for (const name of added) this.declared.add(name);
    if (added.length > 0 || !this.announced) this.emit({ kind: "recording", tools: added });
    this.announced = true;
  }

  /** Makes the turn an error if the agent took a mock for a promise. */
  examine(error: unknown): void {
    const message = this.mocks.missingPromise(error);
    if (message !== undefined) this.emit({ kind: "unusable", message });
  }

  call(invocation: Invocation): unknown {
    const { kind, name, args, callId, inner, follow, lastYieldCounts, errorIn } = invocation;
    if (copying) return invocation.invoke();
    everWrapped.add(name);
    const call = { kind, name, args: snapshot(args) };
    const run =
      this.mocks.standIn(name, invocation.manner, (mock) => this.choose(mock, call)) ??
      this.refusalOf(name) ??
      invocation.invoke;
    const id = this.count++;
    const outer = currentCall.getStore();
    const parent = outer?.recording === this ? outer.id : undefined;
    const behindTool = (follow && !inner && outer?.kind === "tool") || undefined;
    this.emit({ kind: "start", id, behindTool, call: { ...call, callId, parent, inner } });
    this.pending++;
    const elapsed = stopwatch();
    let ended = false;
    const end = (outcome: () => CallEnding): void => {
      if (ended) return;
      ended = true;
      this.emit({ kind: "end", id, seconds: elapsed(), ...outcome() });
      if (--this.pending === 0) this.onIdle?.();
    };
    const frame: Frame = { recording: this, id, kind: follow && kind === "tool" ? "method" : kind };
    return watch(run, {
      follow: kind === "tool" ? follow : undefined,
      lastYieldCounts,
      snapshot,
      within: (work) => currentRecording.run(this, () => currentCall.run(frame, work)),
      succeed: (result) =>
        end(() => {
          const error = errorIn?.(result);
          return error === undefined ? { result: snapshot(result) } : { error };
        }),
      fail: (error) => {
        this.examine(error);
        const failure = kind === "model" && run === invocation.invoke ? reportThrown(error) : undefined;
        end(() => (isPause(error) ? { pending: true } : { error: describeThrown(error), failure }));
      },
    });
  }

  private choose(mock: string, call: Question["call"]): MockChoice {
    const choice = this.ask({ kind: "which", mock, call, late: this.open ? undefined : this.run });
    if (choice.refusal !== undefined) this.emit({ kind: "unusable", message: choice.refusal });
    return choice;
  }

  /** The agent may swallow the throw, so the parent is told too. */
  private refusalOf(tool: string): (() => never) | undefined {
    const message = this.mocks.refusalOf(tool, everWrapped);
    if (message === undefined) return undefined;
    this.emit({ kind: "unusable", message });
    return () => {
      throw new Error(message);
    };
  }
}

/** LangGraph's `interrupt()` throws. */
function isPause(error: unknown): boolean {
  return error instanceof Error && ["GraphInterrupt", "NodeInterrupt"].includes(error.name);
}

/** A value past the limit goes unrecorded: the call itself must go on as if nobody were watching. */
function snapshot(value: unknown): Json | undefined {
  try {
    return copyOf(value, LIMITS.recordedCallValues);
  } catch {
    return undefined;
  }
}
