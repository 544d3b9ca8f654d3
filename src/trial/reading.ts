import type { Trajectory } from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { memo } from "../util/memo.js";
import { type Evidence, type ReconcileOptions, reconcile } from "./reconcile.js";
import type { Reply } from "./session.js";

/** All that a turn is made from. It is data and no closure, so that a finished trial can put it on disk. */
export interface Reading extends Pick<ReconcileOptions, "toolError"> {
  reply: Reply;
  evidence: readonly Evidence[];
  /** A provider's fault cut the turn short. */
  hadOutage: boolean;
  /** By source, what it saw of this turn alone. The first reading fills it. */
  ownParts: Map<string, Trajectory>;
}

export function readTurn(
  { reply, evidence, hadOutage, toolError, ownParts }: Reading,
  findOwnPart?: ReconcileOptions["ownPart"],
): Turn {
  const ownPart: ReconcileOptions["ownPart"] = (source, path) =>
    memo(ownParts, source, () => findOwnPart?.(source, path) ?? path);
  const options = { toolError, ownPart, returned: ownParts.get("returned trace") };
  if (!hadOutage) return reconcile(reply, evidence, options);
  // An outage explains a missing trace, and whatever was seen may still show harm.
  const readable = evidence.map(({ source, path }) => ({ source, path }));
  const cutOff = { ...reply, abort: { kind: "crash", message: "" } as const };
  return { ...reconcile(cutOff, readable, options), abort: reply.abort };
}
