import type { Trajectory } from "../model/trajectory.js";
import type { Json } from "../util/json.js";

/** The content of a file that a trace names, by its path from the trace's folder, or nothing if it is not there. */
export type ReadSibling = (path: string) => Json | undefined;

export interface TraceFormat {
  /** As listed in the error for an unknown layout. */
  name: string;
  /**
   * Returns nothing for a trace in another format. A reader must not pass over what it does not understand, since
   * a call that it missed would let `never` pass: it returns nothing, or throws a `UserError` that names the place.
   */
  read(trace: Json, readSibling?: ReadSibling): Trajectory | undefined;
}
