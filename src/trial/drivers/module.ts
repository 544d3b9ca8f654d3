import { fileURLToPath } from "node:url";
import type { Driver, DriverOptions } from "../session.js";
import { withoutOwnFrames } from "./node-worker/own-frames.js";
import { workerPool } from "./worker/pool.js";

export function moduleDriver({ module, isolate }: { module: string; isolate: boolean }, place: DriverOptions): Driver {
  // The user's native addons were built for the `node` on PATH, which need not be the one that runs us.
  const command = ["node", fileURLToPath(new URL("./worker.js", import.meta.url))] as const;
  return workerPool({ command, key: "module", tidyLog: withoutOwnFrames }, { file: module, isolate }, place);
}
