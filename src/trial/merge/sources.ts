import type { Trajectory } from "../../model/trajectory.js";

/** From the nearest to what really ran to the farthest. */
export const SOURCES = ["MCP traffic", "recorder", "spans", "returned trace", "model traffic"] as const;
export type Source = (typeof SOURCES)[number];

export interface Sighted {
  source: Source;
  path: Trajectory;
  /** By tick, when it came, for a source that was watched as it ran. */
  arrivals?: readonly number[];
}
