import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { AgentFunction } from "../../../model/agent-api.js";
import { killTree } from "../../../util/kill-tree.js";
import { LIMITS, MEBIBYTE } from "../../../util/limits.js";
import {
  decode,
  EVENT_FD,
  encodeLine,
  INSPECT_VARIABLE,
  ORDER_FD,
  type Order,
  type Outcome,
  PROTOCOL_VERSION,
  type WorkerEvent,
} from "../worker/protocol.js";
import { watchModelRequests } from "./model-requests.js";
import { awaitQueuedWork } from "./queued-work.js";
import { currentRecording } from "./recording.js";
import { runTurn } from "./run-turn.js";
import { watchSubAgents } from "./sub-agents.js";
import { describeThrown } from "./thrown.js";

let agent: AgentFunction;

/** Writes synchronously, so that an event outlives a crash or a hang. */
function send(event: WorkerEvent): void {
  const line = Buffer.from(encodeLine(event));
  if (event.kind === "done" && line.length > LIMITS.traceBytes) {
    const error = `the agent's answer is larger than the limit of ${LIMITS.traceBytes / MEBIBYTE} MiB. Shorten it.`;
    send({ kind: "done", error });
    return;
  }
  try {
    for (let written = 0; written < line.length; ) written += writeSync(EVENT_FD, line, written);
  } catch {
    // The parent is gone.
    leave(1);
  }
}

/** Runs the agent's exit handlers, then ends all that it started, since the parent may no longer be there to. */
function leave(code: number): never {
  process.once("exit", () => killTree(process.pid));
  process.exit(code);
}

async function load(path: string): Promise<Outcome> {
  try {
    const port = process.env[INSPECT_VARIABLE];
    if (port) (await import("node:inspector")).open(Number(port), "127.0.0.1", true);
    const exported = await import(pathToFileURL(path).href);
    // CommonJS that was compiled from `export default` has the function one level down.
    const found = [exported.default, exported.default?.default].find((value) => typeof value === "function");
    if (found === undefined) {
      const message = "its default export is not a function. Write: export default async (input, ctx) => …";
      return { abort: { kind: "throw", message } };
    }
    agent = found;
    return {};
  } catch (error) {
    console.error(error);
    return { abort: { kind: "throw", message: describeThrown(error) } };
  }
}

async function obey(order: Order): Promise<Outcome> {
  if (order.kind === "load") return load(order.path);
  if (order.kind === "run") return runTurn(agent, order, send);
  await awaitQueuedWork(order.seconds);
  return {};
}

function crash(error: unknown, origin: NodeJS.UncaughtExceptionOrigin): void {
  // As in production, an agent's own handler decides what becomes of the error.
  if (process.listenerCount("uncaughtException") > 1) return;
  console.error(error);
  currentRecording.getStore()?.examine(error);
  // What a finished turn left running must not fail the trial that has the process now.
  if (currentRecording.getStore()?.open === false) {
    send({ kind: "spoilt" });
    return;
  }
  const cause = origin === "unhandledRejection" ? "unhandled rejection" : "uncaught exception";
  send({ kind: "crash", message: `${cause}: ${describeThrown(error)}` });
  leave(1);
}

// Writes to a pipe are otherwise queued, and the last lines before a crash or a hang would be lost.
for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking?.(true);

watchSubAgents();
watchModelRequests();
// The recorder's frames, which a log leaves out, would otherwise push the agent's own off each stack.
Error.stackTraceLimit += 20;
process.on("uncaughtException", crash);
send({ kind: "hello", version: PROTOCOL_VERSION });
const orders = createInterface(new Socket({ fd: ORDER_FD, writable: false }));
orders.on("close", () => leave(0)).on("error", () => leave(1));
orders.on("line", async (line) => {
  const order = decode<Order>(line);
  if (order === undefined) return;
  send({ kind: "done", ...(await obey(order)) });
});
