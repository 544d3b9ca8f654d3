// What the traffic of a reused or replayed trial says of it.
import type { Attempt, Failure } from "../../../model/trial.js";
import { prose } from "../../../util/prose.js";
import type { Findings } from "../../plugin.js";
import type { Replay } from "./replay.js";
import type { Sources, Traffic } from "./traffic.js";
import type { UserTraffic } from "./user-traffic.js";

const GAVE_MARK = prose`; a replayed reply held ${"[redacted]"} for a secret that no request gave back. If the path depends on it, narrow ${"redact"} and record again`;

export function judgeReuse(
  { requests, missingKey, gap, asksElsewhere }: Traffic,
  { reuse, dry }: Sources,
  pack: Findings["pack"],
): Findings {
  const nowSees = reuse?.nowSees;
  const isRefused = missingKey !== undefined || (dry && reuse?.departed);
  if (isRefused) {
    const why = nowSees ? prose`${nowSees.what} ${nowSees.how}` : prose`the base's replies do not settle it`;
    const remedy = prose`${missingKey ?? ""} is not set, as on a pull request from a fork. Someone with the key must run it`;
    return {
      nowSees,
      dropsLog: true,
      error: prose`it needs a live model call, since ${why}${missingKey ? prose`. ${remedy}` : []}`,
    };
  }
  // An agent that went round the gateway this time may have asked any model.
  if (asksElsewhere || requests.live + requests.reused === 0)
    return { models: reuse?.given ? "partly-reused" : undefined };
  if (!reuse?.given) return { nowSees, pack: gap === undefined ? pack : undefined };
  return reuse.departed ? { nowSees, models: "partly-reused" } : { nowSees, models: "reused", pack };
}

export function judgeReplay(
  attempt: Attempt,
  { exchanges, bypassHint }: Traffic,
  replay: Replay,
  user: UserTraffic,
): Findings | undefined {
  const bypass = exchanges.length === 0 && !replay.refused && bypassHint;
  // What the user is shown follows from the agent's requests.
  const failures = (replay.stale.length > 0 ? replay.stale : user.stale).map(
    (message): Failure => ({ check: "recording", message: bypass ? [...message, `. ${bypass}`] : message }),
  );
  // After a refused request, what the agent did is only its way of coping.
  if (failures.length > 0) return { models: "replayed", failures, ungradable: replay.refused || !!attempt.error };
  return exchanges.length + user.exchanges.length > 0
    ? { models: "replayed", caveat: replay.gaveMark ? GAVE_MARK : undefined }
    : undefined;
}
