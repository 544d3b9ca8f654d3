// What an object offers, found without running any of its code.
import { Stream } from "node:stream";
import { types } from "node:util";

/** Names that the language or a framework calls, and no agent. */
const HOOKS = new Set([
  ...["then", "catch", "finally", "toJSON"],
  ...["onModuleInit", "onModuleDestroy", "onApplicationBootstrap", "beforeApplicationShutdown"],
  ...["onApplicationShutdown", "ngOnInit", "ngOnDestroy", "$onInit", "$onDestroy", "onInit", "onDestroy"],
]);
/** An emitter finds its listeners by identity. */
const LISTENERS = "_events";
const MAX_DEPTH = 5;
const MAX_SEARCHED = 500;
const MAX_NAMES = 5000;

export function isHook(key: string): boolean {
  return HOOKS.has(key);
}

export function isReference(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Whether a key can name a tool, or lead to one. */
export function isMemberKey(owner: object, key: string | symbol): key is string {
  if (typeof key === "symbol" || key in Object.prototype || key === LISTENERS) return false;
  return typeof owner !== "function" || !(key === "prototype" || key in Function.prototype);
}

/** Each member with the object that holds it, nearest first. */
export function membersOf(object: object): Map<string, PropertyDescriptor & { holder: object }> {
  const members = new Map<string, PropertyDescriptor & { holder: object }>();
  for (let holder = object; holder && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const key of Object.getOwnPropertyNames(holder)) {
      if (members.has(key) || !isMemberKey(object, key)) continue;
      members.set(key, { ...Object.getOwnPropertyDescriptor(holder, key), holder });
    }
  }
  return members;
}

/** Whether a value has methods that could be tools. Arrays, maps, dates and the platform's other classes have none. */
export function isService(value: unknown): value is object {
  const queue = [value];
  for (const item of queue) {
    if (typeof item === "function") return true;
    if (!isReference(item) || isBuiltIn(item)) continue;
    if (!isPlainObject(item) || types.isProxy(item)) return true;
    // A method may come after any amount of data, so each level is read whole.
    for (const { value: member, get } of Object.values(Object.getOwnPropertyDescriptors(item))) {
      if (typeof member === "function" || get) return true;
      if (isReference(member) && queue.length < MAX_SEARCHED) queue.push(member);
    }
  }
  return false;
}

function isBuiltIn(object: object): boolean {
  if (Array.isArray(object) || object instanceof Stream || types.isGeneratorObject(object)) return true;
  const nearest: object | null = Object.getPrototypeOf(object);
  for (let type = nearest; type && type !== Object.prototype; type = Object.getPrototypeOf(type)) {
    const made: unknown = Object.getOwnPropertyDescriptor(type, "constructor")?.value;
    // Iterators have no constructor.
    if (typeof made !== "function") {
      if (Object.hasOwn(type, "next") && Object.hasOwn(type, Symbol.toStringTag)) return true;
    } else if (made.name === "Timeout" || (made !== EventTarget && Reflect.get(globalThis, made.name) === made)) {
      return true;
    }
  }
  return false;
}

/** The paths of an object's methods, such as `pulls.merge`, shortest first. */
export function methodPaths(service: object, skip: (value: object) => boolean): string[] {
  const paths: string[] = [];
  const queue: [object: object, path: string, ancestors: object[]][] = [[service, "", []]];
  for (const [object, path, ancestors] of queue) {
    if (paths.length >= MAX_NAMES) break;
    // A proxy may build each member as it is read, as Octokit's do.
    if (types.isProxy(object) && object !== service) {
      paths.push(...Object.getOwnPropertyNames(object).map((key) => path + key));
      continue;
    }
    for (const [key, { value }] of membersOf(object)) {
      if (typeof value === "function") paths.push(path + key);
      const isNew = ancestors.length < MAX_DEPTH && queue.length < MAX_SEARCHED && !ancestors.includes(value);
      if (isNew && isService(value) && !skip(value) && (typeof value !== "function" || Object.keys(value).length > 0)) {
        queue.push([value, `${path}${key}.`, [...ancestors, object]]);
      }
    }
  }
  return paths;
}
