import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { AgentFunction } from "../../../model/agent-api.js";
import { killTree } from "../../../util/kill-tree.js";
import { LIMITS, MEBIBYTE } from "../../../util/limits.js";
import { stopwatch } from "../../../util/time.js";
import {
  decode,
  EVENT_FD,
  encodeLine,
  INSPECT_VARIABLE,
  LOG_MARK,
  ORDER_FD,
  type Order,
  type Outcome,
  PROTOCOL_VERSION,
  type WorkerEvent,
} from "../worker/protocol.js";
import { watchModelRequests } from "./model-requests.js";
import { awaitQueuedWork } from "./queued-work.js";
import { currentRecording, Recording } from "./recording.js";
import { runTurn } from "./run-turn.js";
import { watchSubAgents } from "./sub-agents.js";
import { describeThrown } from "./thrown.js";

/** After a turn that took longer, the rest of a batch is better off in other processes. */
const BATCHED_TURN_SECONDS = 0.01;

let agent: AgentFunction;
let runs = 0;
/** Whether the last turn was quick, and left the process fit for the next. */
let mayFollow = false;

/** Writes synchronously, so that an event outlives a crash or a hang. */
function send(event: WorkerEvent): void {
  if (event.kind === "spoilt") mayFollow = false;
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

async function run(order: Order & { kind: "run" }, number: number): Promise<Outcome> {
  mayFollow = !order.follows || (mayFollow && markLog());
  if (!mayFollow) return { declined: true };
  const elapsed = stopwatch();
  const outcome = await runTurn(agent, order, number, send);
  if (outcome.abort?.kind === "timeout" || Recording.latest?.busy || elapsed() > BATCHED_TURN_SECONDS)
    mayFollow = false;
  return outcome;
}

/** It fails where the agent has closed a stream. */
function markLog(): boolean {
  try {
    return [1, 2].every((descriptor) => writeSync(descriptor, LOG_MARK) > 0);
  } catch {
    return false;
  }
}

async function obey(order: Order): Promise<Outcome> {
  if (order.kind === "load") return load(order.path);
  if (order.kind === "run") return run(order, runs++);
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
let obeying = Promise.resolve();
orders.on("line", (line) => {
  obeying = obeying.then(async () => {
    const order = decode<Order>(line);
    if (order) send({ kind: "done", ...(await obey(order)) });
  });
});
