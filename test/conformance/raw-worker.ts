import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { misspeltRefusal } from "../../src/trial/drivers/worker/misspelt.js";
import { killTree } from "../../src/util/kill-tree.js";
import { cleanEnv } from "../support/project.js";

/** A worker process, spoken to as CONTRIBUTING.md says, with none of the product's own reading or writing. */
export function startWorker([program, ...args]) {
  const child = spawn(program, args, {
    env: cleanEnv,
    stdio: ["ignore", "pipe", "pipe", "pipe", "pipe", "pipe"],
    detached: process.platform !== "win32",
  });
  const [, stdout, stderr, events, orders, choices] = child.stdio;
  const closed = once(child, "close");
  onTestFinished(() => {
    if (child.exitCode === null && child.signalCode === null) killTree(child.pid);
  });
  const incoming = createInterface(events)[Symbol.asyncIterator]();
  orders.on("error", () => {}).resume();
  choices.on("error", () => {}).resume();
  const worker = {
    /** Every line so far, as it was written. */
    lines: [],
    log: "",
    closed,
    kill: () => killTree(child.pid),
    endInput: () => orders.end(),
    write: (text) => orders.write(text),
    /** What to answer to each `which` event, in order. */
    choices: [],
    /** The next event, or nothing once the worker is gone. */
    async next() {
      const { value, done } = await incoming.next();
      if (done) return undefined;
      worker.lines.push(value);
      return JSON.parse(value);
    },
    /** The events up to the next `done`, or to the worker's end. */
    async outcome() {
      const seen = [];
      for (let event = await worker.next(); event; event = await worker.next()) {
        if (event.kind === "done") return { events: seen, done: event };
        seen.push(event);
        if (event.kind === "which") choices.write(`${JSON.stringify(worker.choices.shift())}\n`);
        if (event.kind === "misspelt") {
          choices.write(`${JSON.stringify({ refusal: misspeltRefusal(event.tool, event.mocks, []) })}\n`);
        }
      }
      return { events: seen };
    },
  };
  for (const stream of [stdout, stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      worker.log += text;
    });
  }
  return worker;
}
