import type { Trajectory } from "../model/trajectory.js";
import type { Json } from "../util/json.js";

export interface TraceFormat {
  /** As listed in the error for an unknown layout. */
  name: string;
  /**
   * Returns nothing for a trace in another format. A reader must not pass over what it does not understand, since
   * a call that it missed would let `never` pass: it returns nothing, or throws a `UserError` that names the place.
   */
  read(trace: Json): Trajectory | undefined;
}
