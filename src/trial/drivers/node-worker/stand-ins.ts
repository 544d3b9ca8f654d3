import type { AnyFunction } from "../../../model/agent-api.js";
import { isPlainObject, isReference } from "./members.js";

/** What each wrapper stands for, so that wrapping it again in a later trial does not record its calls twice. */
const originals = new WeakMap<object, object>();

/** What the package reflect-metadata adds, if the agent has loaded it. */
interface Metadata {
  getOwnMetadataKeys?(target: object): unknown[];
  getOwnMetadata(key: unknown, target: object): unknown;
  defineMetadata(key: unknown, value: unknown, target: object): void;
}

/** Notes what a wrapper stands for, and gives it the metadata that decorators stored under the original. */
export function standingFor<Wrapper extends object>(original: object, wrapper: Wrapper, bound = original): Wrapper {
  const metadata = Reflect as unknown as Metadata;
  for (const key of metadata.getOwnMetadataKeys?.(original) ?? []) {
    metadata.defineMetadata(key, metadata.getOwnMetadata(key, original), wrapper);
  }
  originals.set(wrapper, bound);
  return wrapper;
}

export function isStandIn(value: object): boolean {
  return originals.has(value);
}

export function originalOf<Value>(value: Value): Value {
  return (isReference(value) && (originals.get(value) as Value | undefined)) || value;
}

/** A function like `fn` in name, length and members, whose calls go to `apply`. */
export function intercept<Fn extends AnyFunction>(fn: Fn, apply: (self: unknown, args: unknown[]) => unknown): Fn {
  return standingFor(fn, new Proxy(fn, { apply: (_fn, self, args) => apply(self, args) }));
}

export function nameArguments(args: unknown[], params: readonly string[] | undefined): unknown {
  if (params) return Object.fromEntries(params.map((name, position) => [name, args[position]]));
  const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
  if (given.length === 0) return {};
  return given.length === 1 && isPlainObject(given[0]) ? given[0] : given;
}
