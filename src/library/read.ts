import type { Trajectory } from "../model/trajectory.js";
import { withCallIds } from "../trace/call-ids.js";
import { readOptions } from "./options.js";
import { readTurn } from "./turn.js";
import type { ReadOptions } from "./types.js";

/**
 * Reads a trace in any supported format, its JSON text, or an `AgentAnswer`.
 * An empty trace or an unknown layout throws: it is never zero calls.
 */
export function readTrajectory(trace: unknown, options?: ReadOptions): Trajectory {
  const { steps, output, usage } = readTurn(trace, readOptions(options).toolError);
  return { steps: withCallIds(steps), ...(output === undefined ? {} : { output }), ...(usage && { usage }) };
}
