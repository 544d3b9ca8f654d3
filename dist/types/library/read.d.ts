import type { Trajectory } from "../model/trajectory.js";
import type { ReadOptions } from "./types.js";
/**
 * Reads a trace in any supported format, its JSON text, or an `AgentAnswer`.
 * An empty trace or an unknown layout throws: it is never zero calls.
 */
export declare function readTrajectory(trace: unknown, options?: ReadOptions): Trajectory;
