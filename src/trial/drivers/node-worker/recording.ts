import { AsyncLocalStorage } from "node:async_hooks";
import type { AnyFunction } from "../../../model/agent-api.js";
import type { MockReply, Mocks } from "../../../model/fixture.js";
import type { Call } from "../../../model/trajectory.js";
import { type Json, own } from "../../../util/json.js";
import { LIMITS } from "../../../util/limits.js";
import { toJson } from "../../../util/snapshot.js";
import { stopwatch } from "../../../util/time.js";
import type { CallEvent } from "../worker/protocol.js";
import { describeThrown } from "./thrown.js";

/** The turn on whose behalf the running code was started. */
export const currentRecording = new AsyncLocalStorage<Recording>();

/** What compilers turn `async` into for old targets. */
const COMPILED_ASYNC = /^[^{]*(?:\{\s*return|=>)\s*(?:\(0, )?[\w.]*(?:__awaiter|__async)\b/;

/** The calls of one turn: it applies their mocks and reports each as it starts and ends. */
export class Recording {
  open = true;
  private readonly mocked = new Map<string, number>();
  private count = 0;
  private pending = 0;
  private onIdle?: () => void;

  constructor(
    private readonly mocks: Mocks,
    private readonly send: (event: CallEvent) => void,
  ) {}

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
    if (this.open) this.send(event);
  }

  call(kind: Call["kind"], name: string, args: unknown, fn: AnyFunction, invoke: () => unknown): unknown {
    const id = this.count++;
    this.emit({ kind: "start", id, call: { kind, name, args: snapshot(args) } });
    this.pending++;
    const elapsed = stopwatch();
    const end = (outcome: { result?: Json; error?: string }): void => {
      this.emit({ kind: "end", id, seconds: elapsed(), ...outcome });
      if (--this.pending === 0) this.onIdle?.();
    };
    const succeed = (result: unknown): unknown => {
      end({ result: snapshot(result) });
      return result;
    };
    const fail = (error: unknown): never => {
      end({ error: describeThrown(error) });
      throw error;
    };

    const mock = this.nextMock(name);
    let result: unknown;
    try {
      result = mock ? playMock(mock, fn) : invoke();
    } catch (error) {
      fail(error);
    }
    if (!isThenable(result)) return succeed(result);
    const watched = Promise.resolve(result).then(succeed, fail);
    if (!(result instanceof Promise) || result.constructor === Promise) return watched;
    // An SDK's own kind of promise has methods that the agent may need.
    watched.catch(() => {});
    return result;
  }

  private nextMock(name: string): MockReply | undefined {
    const mock = own(this.mocks, name);
    if (mock === undefined || !("sequence" in mock)) return mock;
    const used = this.mocked.get(name) ?? 0;
    this.mocked.set(name, used + 1);
    return mock.sequence[used] ?? mock.sequence.at(-1);
  }
}

/** The real function does not run, so only its declaration can tell whether a promise is due. */
function playMock(mock: MockReply, fn: AnyFunction): unknown {
  const isAsync = Reflect.get(fn, Symbol.toStringTag) === "AsyncFunction" || COMPILED_ASYNC.test(String(fn));
  if ("result" in mock) return isAsync ? Promise.resolve(structuredClone(mock.result)) : structuredClone(mock.result);
  if (isAsync) return Promise.reject(new Error(mock.error));
  throw new Error(mock.error);
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof value === "object" && value !== null && "then" in value && typeof value.then === "function";
}

/** A value past the limit goes unrecorded: the call itself must go on as if nobody were watching. */
function snapshot(value: unknown): Json | undefined {
  try {
    return toJson(value, LIMITS.recordedCallValues);
  } catch {
    return undefined;
  }
}
