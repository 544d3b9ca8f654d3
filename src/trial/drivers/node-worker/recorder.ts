import type { AnyFunction, CallOptions, Recorder, WrapOptions } from "../../../model/agent-api.js";
import type { Call } from "../../../model/trajectory.js";
import { own } from "../../../util/json.js";
import { matchesAny } from "../../../util/text.js";
import { wrapTools } from "./framework-tools.js";
import { isHook, isPlainObject, isReference, membersOf, methodPaths } from "./members.js";
import { mannerOf } from "./mocks.js";
import type { Recording } from "./recording.js";
import { hook, type Naming, viewOf } from "./service.js";
import { intercept, isStandIn, nameArguments, originalOf } from "./stand-ins.js";

export function createRecorder(recording: Recording): Recorder {
  const single =
    (kind: Call["kind"]) =>
    <Fn extends AnyFunction>(name: string, wrapped: Fn, { params }: CallOptions = {}): Fn => {
      if (typeof name !== "string" || typeof wrapped !== "function") {
        throw new TypeError(`ctx.${kind} takes a name and a function: ctx.${kind}("name", fn)`);
      }
      recording.declare(kind === "tool" ? [name] : [], [name]);
      const fn = originalOf(wrapped);
      return intercept(fn, (self, given) => {
        // Frameworks pass options of their own after a tool's arguments, which a function of one parameter never sees.
        const args = !params && fn.length === 1 && isPlainObject(given[0]) ? given[0] : nameArguments(given, params);
        const invoke = (): unknown => Reflect.apply(fn, self, given);
        return recording.serving.call({ kind, name, args, manner: () => mannerOf(fn), invoke });
      });
    };
  return {
    tool: single("tool"),
    model: single("model"),
    wrap: (service, options = {}) => wrapService(recording, originalOf(service), options),
    tools(tools) {
      wrapTools(recording, tools);
      return tools;
    },
  };
}

function wrapService<Service extends object>(home: Recording, service: Service, options: WrapOptions): Service {
  const { prefix = "", only, params } = options;
  if (holdsOnlyTools(service)) {
    throw new TypeError("ctx.wrap records an object's methods, and this one holds a framework's tools. Use ctx.tools.");
  }
  const models: Record<string, string> = Array.isArray(options.models)
    ? Object.fromEntries(options.models.map((method) => [method, prefix + method]))
    : { ...(options.models as Record<string, string> | undefined) };
  const paths = methodPaths(service, isStandIn);
  for (const path of [...(only ?? []), ...Object.keys(models)]) {
    if (!mayHaveMethod(service, path) && !paths.some((found) => matchesAny([path], found))) {
      throw new TypeError(`ctx.wrap: the object has no method "${path}". Check "only" and "models".`);
    }
  }

  const isTool = (path: string): boolean =>
    own(models, path) === undefined &&
    (only?.includes(path) || (!isHook(path.slice(path.lastIndexOf(".") + 1)) && matchesAny(only ?? ["*"], path)));
  const naming: Naming = (path, given) => {
    const model = own(models, path);
    if (model === undefined && !isTool(path)) return undefined;
    const args = nameArguments(given, own(params, path) ?? own(params, prefix + path));
    return { kind: model === undefined ? "tool" : "model", name: model ?? prefix + path, args };
  };
  const hooked = hook(service, { naming, home, path: "", via: "this" }, true);
  if (!hooked && Object.isFrozen(service) && !isPlainObject(service)) {
    throw new TypeError(
      "ctx.wrap: the object is frozen, so the calls that it makes on its own fields would go unseen. Wrap it before it is frozen.",
    );
  }
  home.declare(
    paths.filter(isTool).map((path) => prefix + path),
    Object.values(models),
  );
  return viewOf(service, { naming, home, path: "", via: "wrapper" });
}

/** What follows a method in a path belongs to its result, which is not known yet. */
function mayHaveMethod(service: object, path: string): boolean {
  let member: unknown = service;
  return path.split(".").some((key) => {
    member = isReference(member) ? Reflect.get(member, key) : undefined;
    return typeof member === "function";
  });
}

/** Followed as nested objects, their calls would be named `book.execute`, which no fixture expects. */
function holdsOnlyTools(service: object): boolean {
  const members = isPlainObject(service) || Array.isArray(service) ? Object.getOwnPropertyDescriptors(service) : {};
  const held = Object.values<PropertyDescriptor>(members).filter(({ enumerable }) => enumerable);
  const isTool = (value: unknown): boolean =>
    isReference(value) &&
    ["execute", "invoke", "runAsync"].some((key) => membersOf(value).has(key)) &&
    ["description", "inputSchema", "parameters", "id"].some((key) => key in value);
  return held.length > 0 && held.every(({ value }) => isTool(value));
}
