import type { Call } from "../model/trajectory.js";

export type Unseen = NonNullable<Call["unseen"]>;

/** For a sub-agent that ran, in a format that never holds its calls. */
export const SUB_AGENT: Unseen = {
  why: "it ran a sub-agent whose calls are not in the trace. Record the sub-agent's tools with ctx.tool, or give its spans.",
};

/** Whether a sub-agent ran within the call, and the turn's token use leaves it out. */
export function hidesTokens({ unseen }: Call): boolean {
  return unseen !== undefined && !unseen.inCode && !unseen.counted;
}
