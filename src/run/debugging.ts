import type { Suite } from "../model/config.js";
import { MAX_TIMEOUT_SECONDS } from "../model/config.schema.js";
import { INSPECT_VARIABLE } from "../trial/drivers/worker/protocol.js";
import { UserError } from "../util/errors.js";

export interface Debugging {
  /** Where a module's worker waits for a debugger. */
  port?: number;
}

/** One trial at a time, each of which may stand at a breakpoint for a day. */
export function forDebugging(suite: Suite, debugging: Debugging | undefined): Suite {
  if (debugging === undefined) return suite;
  if (debugging.port !== undefined && suite.config.agent.kind !== "module") {
    throw new UserError('--inspect is for a "module" agent. Start this one under its own debugger, and use --debug.');
  }
  return { ...suite, config: { ...suite.config, timeout: MAX_TIMEOUT_SECONDS, concurrency: 1, retries: 0 } };
}

export function debuggingVariables(debugging: Debugging | undefined): NodeJS.ProcessEnv {
  return debugging?.port === undefined ? {} : { [INSPECT_VARIABLE]: String(debugging.port) };
}
