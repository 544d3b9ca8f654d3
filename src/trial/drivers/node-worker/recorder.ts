import type { AnyFunction, CallOptions, Recorder, WrapOptions } from "../../../model/agent-api.js";
import type { Call } from "../../../model/trajectory.js";
import { own } from "../../../util/json.js";
import { currentRecording, type Recording } from "./recording.js";

/** What each wrapper stands for, so that wrapping it again in a later trial does not record its calls twice. */
const originals = new WeakMap<object, object>();

export function createRecorder(recording: Recording): Recorder {
  const single =
    (kind: Call["kind"]) =>
    <Fn extends AnyFunction>(name: string, fn: Fn, { params }: CallOptions = {}): Fn => {
      if (typeof name !== "string" || typeof fn !== "function") {
        throw new TypeError(`ctx.${kind} takes a name and a function: ctx.${kind}("name", fn)`);
      }
      recording.emit({ kind: "recording", tools: kind === "tool" ? [name] : [] });
      // Frameworks pass options of their own after a tool's arguments, which a function of one parameter never sees.
      const argsOf = (args: unknown[]): unknown =>
        !params && fn.length === 1 && isPlainObject(args[0]) ? args[0] : nameArguments(args, params);
      return wrapFunction(recording, { kind, name, argsOf }, fn);
    };
  return {
    tool: single("tool"),
    model: single("model"),
    wrap(service, options = {}) {
      recording.emit({ kind: "recording" });
      return wrapService(recording, originalOf(service), options);
    },
  };
}

interface CallShape {
  kind: Call["kind"];
  name: string;
  argsOf(args: unknown[]): unknown;
}

function wrapFunction<Fn extends AnyFunction>(home: Recording, shape: CallShape, wrapped: Fn, owner?: object): Fn {
  const fn = originalOf(wrapped);
  const wrapper = new Proxy(fn, {
    apply(_fn, self, args) {
      // A wrapper that the module kept serves the turn that calls it. A finished turn's stray timer reaches no other.
      const recording = home.open ? home : (currentRecording.getStore() ?? home);
      const invoke = (): unknown => Reflect.apply(fn, owner ?? self, args);
      return recording.call(shape.kind, shape.name, shape.argsOf(args), fn, invoke);
    },
  });
  originals.set(wrapper, owner ? fn.bind(owner) : fn);
  return wrapper;
}

function wrapService<Service extends object>(recording: Recording, service: Service, options: WrapOptions): Service {
  const { prefix = "", only, params } = options;
  if (holdsOnlyObjects(service)) {
    throw new TypeError(
      "ctx.wrap records an object's methods, and this one only holds other objects. Wrap each of those, wrap each tool's function with ctx.tool, or wrap nothing and return the framework's result.",
    );
  }
  const models: Record<string, string> = Array.isArray(options.models)
    ? Object.fromEntries(options.models.map((method) => [method, prefix + method]))
    : { ...(options.models as Record<string, string> | undefined) };
  for (const method of [...(only ?? []), ...Object.keys(models)]) {
    if (typeof Reflect.get(service, method) !== "function") {
      throw new TypeError(`ctx.wrap: the object has no method "${method}". Check "only" and "models".`);
    }
  }

  // Methods run on the object itself, where its private fields are.
  function wrapMethod(key: string | symbol, method: AnyFunction): AnyFunction {
    if (typeof key === "symbol" || key in Object.prototype) return method.bind(service);
    const model = own(models, key);
    if (model === undefined && only && !only.includes(key)) return method.bind(service);
    const argsOf = (args: unknown[]): unknown => nameArguments(args, own(params, key) ?? own(params, prefix + key));
    const kind = model === undefined ? "tool" : "model";
    return wrapFunction(recording, { kind, name: model ?? prefix + key, argsOf }, method, service);
  }

  const wrappers = new Map<string | symbol, { method: unknown; wrapper: AnyFunction }>();
  // A proxy may not stand in for the members of a frozen object.
  const target = Object.isFrozen(service)
    ? Object.setPrototypeOf({ ...service }, Object.getPrototypeOf(service))
    : service;
  const proxy: Service = new Proxy(target, {
    get(_target, key) {
      const method: unknown = Reflect.get(service, key);
      if (typeof method !== "function" || key === "constructor") return method;
      if (wrappers.get(key)?.method !== method) {
        wrappers.set(key, { method, wrapper: wrapMethod(key, method as AnyFunction) });
      }
      return wrappers.get(key)?.wrapper;
    },
    set: (_target, key, value) => Reflect.set(service, key, value),
  });
  originals.set(proxy, service);
  return proxy;
}

/** As a framework's map or list of tools does, none of whose calls would be seen. */
function holdsOnlyObjects(service: object): boolean {
  const members = isPlainObject(service) || Array.isArray(service) ? Object.getOwnPropertyDescriptors(service) : {};
  const held = Object.values<PropertyDescriptor>(members).filter(({ enumerable }) => enumerable);
  return held.length > 0 && held.every(({ value }) => typeof value === "object" && value !== null);
}

function nameArguments(args: unknown[], params: readonly string[] | undefined): unknown {
  if (params) return Object.fromEntries(params.map((name, position) => [name, args[position]]));
  const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
  if (given.length === 0) return {};
  return given.length === 1 && isPlainObject(given[0]) ? given[0] : given;
}

function isPlainObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

function originalOf<Value extends object>(value: Value): Value {
  return (originals.get(value) as Value | undefined) ?? value;
}
