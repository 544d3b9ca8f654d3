import { types } from "node:util";
import type { AnyFunction } from "../../../model/agent-api.js";

/** What one call wants to know of its function's run. Only the first `succeed` or `fail` counts. */
export interface Watcher {
  /** Runs the function's own code. */
  within<Value>(work: () => Value): Value;
  succeed(result: unknown): void;
  fail(error: unknown): void;
  snapshot(value: unknown): unknown;
  /** Gives the value, or a stand-in for it, with the calls on it recorded. */
  follow?(value: unknown): unknown;
  lastYieldCounts?: boolean;
}

const SETTLERS: readonly unknown[] = ["then", "catch", "finally"];

/** Runs a function, and tells the watcher when it has really ended: a promise once settled, a generator once used up. */
export function watch(run: () => unknown, watcher: Watcher): unknown {
  const fail = (error: unknown): never => {
    watcher.fail(error);
    throw error;
  };
  const succeed = (value: unknown): unknown => {
    if (types.isGeneratorObject(value)) return watchGenerator(value, watcher, fail);
    watcher.succeed(value);
    return watcher.follow ? watcher.follow(value) : value;
  };
  let result: unknown;
  try {
    result = watcher.within(run);
  } catch (error) {
    fail(error);
  }
  if (!isThenable(result)) return succeed(result);
  const settle = (): Promise<unknown> => watcher.within(() => Promise.resolve(result)).then(succeed, fail);
  if (!types.isPromise(result)) return watcher.follow ? watchBuilder(result, settle, watcher) : settle();
  const watched = settle();
  if (result.constructor === Promise) return watched;
  // An SDK's own kind of promise has methods that the agent may need.
  watched.catch(() => {});
  return result;
}

/** A query builder runs when it is awaited, so that is left to the agent. A further step in its chain ends this one. */
function watchBuilder(builder: object, settle: () => Promise<unknown>, watcher: Watcher): object {
  let settled: Promise<unknown> | undefined;
  return new Proxy(builder, {
    get(_builder, key) {
      const member: unknown = Reflect.get(builder, key);
      if (typeof member !== "function" || key === "constructor") return member;
      return (...args: unknown[]): unknown => {
        if (SETTLERS.includes(key)) settled ??= settle();
        else if (!settled) watcher.succeed(undefined);
        const next = SETTLERS.includes(key) ? settled : watcher.follow?.(builder);
        return Reflect.apply(Reflect.get(Object(next), key), next, args);
      };
    },
  });
}

function watchGenerator(generator: object, watcher: Watcher, fail: (error: unknown) => never): object {
  const yielded: unknown[] = [];
  const step = ({ done, value }: IteratorResult<unknown>): IteratorResult<unknown> => {
    if (done) watcher.succeed(watcher.lastYieldCounts ? (value ?? yielded.at(-1)) : (value ?? yielded));
    else yielded.push(watcher.snapshot(value));
    return { done, value: watcher.follow ? watcher.follow(value) : value } as IteratorResult<unknown>;
  };
  for (const key of ["next", "return", "throw"]) {
    const resume: AnyFunction = Reflect.get(generator, key);
    const value = (...args: unknown[]): unknown => {
      try {
        const next = watcher.within(() => Reflect.apply(resume, generator, args));
        return next instanceof Promise ? next.then(step, fail) : step(next);
      } catch (error) {
        return fail(error);
      }
    };
    Object.defineProperty(generator, key, { value, configurable: true, writable: true });
  }
  return generator;
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof value === "object" && value !== null && "then" in value && typeof value.then === "function";
}
