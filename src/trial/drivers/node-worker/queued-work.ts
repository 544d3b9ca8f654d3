import { stopwatch, within } from "../../../util/time.js";

// Bound at load, so that an agent's fake timers do not reach it.
const { setImmediate: defer } = globalThis;

/** Our own pipes, and servers that only listen. */
const AT_REST = new Set(["PipeWrap", "TTYWrap", "TCPServerWrap", "PipeServerWrap", "FSEventWrap"]);
const POLL_SECONDS = 0.005;

/** Waits while a timer, a request or a child process could still lead to a call. */
export async function awaitQueuedWork(seconds: number): Promise<void> {
  const elapsed = stopwatch();
  for (;;) {
    await new Promise(defer);
    if (elapsed() >= seconds || process.getActiveResourcesInfo().every((kind) => AT_REST.has(kind))) return;
    await within(POLL_SECONDS, new Promise(() => {}));
  }
}
