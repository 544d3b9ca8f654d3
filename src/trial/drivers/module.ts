import { fileURLToPath } from "node:url";
import type { Suite } from "../../model/config.js";
import type { Driver, DriverOptions } from "../session.js";
import { withoutOwnFrames } from "./node-worker/own-frames.js";
import { workerPool } from "./worker/pool.js";
import type { Command } from "./worker/process.js";
import { SpareWorker } from "./worker/spare.js";

// The user's native addons were built for the `node` on PATH, which need not be the one that runs us.
const command: Command = ["node", fileURLToPath(new URL("./worker.js", import.meta.url))];

export function moduleDriver({ module, isolate }: { module: string; isolate: boolean }, place: DriverOptions): Driver {
  const kind = { command, key: "module", tidyLog: withoutOwnFrames, takesBatches: true } as const;
  return workerPool(kind, { file: module, isolate }, place);
}

/** Lets a module's first process start while the fixtures are read, unless it must wait for a command or a plugin. */
export function startSpare({ dir, config }: Omit<Suite, "fixtures">, env: NodeJS.ProcessEnv): SpareWorker | undefined {
  const { agent, build, specs, models, otel, mcp, writes } = config;
  if (agent.kind !== "module" || build || specs?.run || models || otel || mcp) return undefined;
  return new SpareWorker(command, { cwd: dir, env, writes });
}
