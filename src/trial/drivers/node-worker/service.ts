// ctx.wrap. Methods always run on the real object, where its private fields are. So the agent's calls are seen by a
// proxy, and those on `this` and on results by hooks on the objects themselves, which keep their identity.
import { types } from "node:util";
import type { AnyFunction } from "../../../model/agent-api.js";
import { isHook, isMemberKey, isPlainObject, isService, membersOf } from "./members.js";
import { mannerOf } from "./mocks.js";
import { currentCall, currentRecording, isCopying, Recording } from "./recording.js";
import { isStandIn, originalOf, standingFor } from "./stand-ins.js";

/** What one `ctx.wrap` makes of the method at a path, or nothing if it is not recorded. */
export type Naming = (
  path: string,
  args: unknown[],
) => { kind: "tool" | "model"; name: string; args: unknown } | undefined;

/** How an object was reached. */
export interface Route {
  naming: Naming;
  home: Recording;
  /** Empty, or ends in a dot. */
  path: string;
  /** Through the wrapper, on `this`, or as a result that the agent holds and methods may use too. */
  via: "wrapper" | "this" | "result";
}

// Neither has an effect that a fixture could mean, and their arguments hold a request's headers.
const LOGS = /(?:^|\.)_?log(?:ger)?\.(?:trace|debug|verbose|info|log|warn|error|fatal)$/;
const BUILDS_REQUEST = /\.(?:defaults|endpoint(?:\.\w+)?)$/;

/** Turns can share an object, and each hears only of those that it has reached. */
const routes = new WeakMap<object, WeakMap<Recording, Route>>();
/** Our functions and getters that are in place on real objects. */
const hooks = new WeakSet<object>();
const hookedGetters = new WeakMap<object, () => unknown>();

/** A proxy that records the calls of an object's methods, and of its members' methods. */
export function viewOf<Service extends object>(service: Service, route: Route): Service {
  const isFunction = typeof service === "function";
  const proxy = new Proxy(isFunction ? service : unlocked(service), handlerFor(service, route));
  return standingFor(service, proxy);
}

/** A proxy may not stand in for the members of a frozen object. */
function unlocked<Service extends object>(service: Service): Service {
  return Object.isFrozen(service) ? Object.setPrototypeOf({ ...service }, Object.getPrototypeOf(service)) : service;
}

function handlerFor<Service extends object>(service: Service, route: Route): ProxyHandler<Service> {
  const views = new Map<string | symbol, { member: unknown; view: unknown }>();
  return {
    get(target, key) {
      const member = readMember(service, key);
      const fixed = Object.getOwnPropertyDescriptor(target, key);
      if (key === "constructor" || (fixed?.writable === false && !fixed.configurable)) return Reflect.get(target, key);
      // `call`, `apply` and `bind` must act on the wrapper.
      if (typeof service === "function" && !isMemberKey(service, key)) return member;
      const known = views.get(key);
      if (known && known.member === member) return known.view;
      const view = viewOfMember(service, key, member, route);
      views.set(key, { member, view });
      return view;
    },
    set: (_target, key, value) => Reflect.set(service, key, value),
  };
}

/** The member as it would be without our hooks. */
function readMember(object: object, key: string | symbol): unknown {
  const getter = types.isProxy(object) ? undefined : Object.getOwnPropertyDescriptor(object, key)?.get;
  const read = getter && hookedGetters.get(getter);
  return read ? read() : Reflect.get(object, key);
}

function viewOfMember(owner: object, key: string | symbol, member: unknown, route: Route): unknown {
  if (typeof member === "function") return methodOf(owner, key, originalOf(member as AnyFunction), route);
  if (!isMemberKey(owner, key) || !isService(member) || isStandIn(member)) return member;
  return viewOf(member, { ...route, path: `${route.path}${key}.` });
}

function methodOf(owner: object, key: string | symbol, fn: AnyFunction, route: Route): AnyFunction {
  // A function may have methods too, as an axios instance has.
  const members = handlerFor(fn, { ...route, path: `${route.path}${String(key)}.` });
  const wrapper = new Proxy(fn, { ...members, apply: (_fn, _self, args) => callMethod(owner, key, fn, args, route) });
  return standingFor(fn, wrapper, Function.prototype.bind.call(fn, owner));
}

function callMethod(owner: object, key: string | symbol, fn: AnyFunction, args: unknown[], route: Route): unknown {
  const path = route.path + String(key);
  const isChore = typeof owner === "function" ? BUILDS_REQUEST.test(path) : route.via === "this" && LOGS.test(path);
  if (isChore || isCopying()) return Reflect.apply(fn, owner, args);
  const recording = route.home.serving;
  const { via } = route;
  const inner = via === "this" || (via === "result" && currentCall.getStore()?.kind === "method");
  const own: Route = { ...route, home: recording, via: via === "wrapper" ? "this" : via };
  const hooked = hook(owner, own, via === "wrapper");
  // A literal has no private members, so a proxy can be its `this`.
  const self = !hooked && isPlainObject(owner) ? viewOf(owner, { ...own, via: "this" }) : owner;
  const invoke = (): unknown => Reflect.apply(fn, self, args);
  if (!isMemberKey(owner, key)) return invoke();

  const follow = (value: unknown): unknown => {
    const isOwner = value === owner || value === self;
    if (isOwner && via === "wrapper") return viewOf(owner, route);
    if (typeof value === "function" || !isService(value) || isStandIn(value)) return value;
    // The steps of a builder are named alike, however many came before.
    const isStep = isOwner || (!isPlainObject(value) && Object.getPrototypeOf(value) === Object.getPrototypeOf(owner));
    return reach(value, { ...own, path: isStep ? route.path : `${path}.`, via: inner ? "this" : "result" }, !inner);
  };
  const call = route.naming(path, args);
  if (call) return recording.call({ ...call, inner: inner || undefined, manner: () => mannerOf(fn), invoke, follow });
  if (isHook(key)) return invoke();
  const result = invoke();
  return result instanceof Promise && result.constructor === Promise ? result.then(follow) : follow(result);
}

/** The object itself if it takes hooks, and else a proxy. */
function reach(object: object, route: Route, wins: boolean): object {
  return hook(object, route, wins) ? object : viewOf(object, route);
}

/** Makes the calls on the real object seen in the route's turn. Says whether all of them will be. */
export function hook(object: object, route: Route, wins: boolean): boolean {
  if (types.isProxy(object) || typeof object === "function") return false;
  const byTurn = routes.get(object) ?? new WeakMap<Recording, Route>();
  routes.set(object, byTurn);
  if (wins || !byTurn.has(route.home)) byTurn.set(route.home, route);
  let complete = true;
  for (const [key, { holder, ...member }] of membersOf(object)) {
    if (hooks.has(member.get ?? member.value) || isHook(key)) continue;
    const isMethod = typeof member.value === "function";
    // An empty field may be given a client later.
    const mayLead = member.get || (holder === object && (member.value == null || isService(member.value)));
    if (!isMethod && !mayLead) continue;
    const enumerable = holder === object && member.enumerable;
    const hooked = isMethod ? hookMethod(key, member, object) : hookField(key, member, object);
    if (Reflect.defineProperty(object, key, { ...hooked, enumerable, configurable: true })) continue;
    // A frozen object takes no hook, but its class does, and a sealed one's own method can be assigned.
    if (isMethod && Reflect.defineProperty(holder, key, hookMethod(key, member))) continue;
    if (isMethod || isService(member.value)) complete = false;
  }
  return complete;
}

function routeTo(object: unknown): Route | undefined {
  const byTurn = routes.get(Object(object));
  const turn = currentRecording.getStore();
  if (byTurn === undefined || isCopying()) return undefined;
  // A queue that an earlier turn started may be doing the work of this one.
  return (turn && byTurn.get(turn)) ?? (turn?.open || !Recording.latest ? undefined : byTurn.get(Recording.latest));
}

function hookMethod(key: string, { value, writable }: PropertyDescriptor, owner?: object): PropertyDescriptor {
  const fn: AnyFunction = value;
  // A wrapper that the adapter put there records by itself.
  if (isStandIn(fn)) return { value, writable };
  const hooked = new Proxy(fn, {
    apply(_fn, self, args) {
      const route = routeTo(owner ?? self);
      const isOwn = self === undefined || owner === undefined || originalOf(self) === owner;
      return route && isOwn ? callMethod(owner ?? self, key, fn, args, route) : Reflect.apply(fn, self, args);
    },
    get(_fn, name) {
      const route = routeTo(owner);
      if (!route || !isMemberKey(fn, name)) return Reflect.get(fn, name);
      return handlerFor(fn, { ...route, path: `${route.path}${key}.` }).get?.(fn, name, fn);
    },
  });
  hooks.add(hooked);
  return { value: standingFor(fn, hooked), writable };
}

function hookField(key: string, member: PropertyDescriptor, owner: object): PropertyDescriptor {
  let { value } = member;
  const read = (): unknown => (member.get ? member.get.call(owner) : value);
  const get = (): unknown => {
    const held = read();
    const route = routeTo(owner);
    if (!route || !isService(held) || isStandIn(held)) return held;
    if (typeof held === "function") return methodOf(owner, key, held as AnyFunction, route);
    return reach(held, { ...route, path: `${route.path}${key}.` }, false);
  };
  const assign = (next: unknown): void => {
    value = next;
  };
  hooks.add(get);
  hookedGetters.set(get, read);
  return { get, set: member.writable ? assign : member.set };
}
