import { checkReading } from "../checks/registry.js";
import { expectsOf } from "../model/fixture.js";
import type { Run } from "../model/run.js";
import type { Attempt } from "../model/trial.js";
import { type Prose, prose } from "../util/prose.js";
import { findIdleGuards } from "./idle-guards.js";
import { trialsOf } from "./sightings.js";

/**
 * Why some of a run's checks could not have seen what they look for. Such a run is not stored as a baseline. Where one
 * is given or rebuilt all the same it serves, since its trials are sound and the change may be the one that mends it.
 */
export function findBlindSpots(head: Run, base: Run | undefined): Prose[] {
  // Only the merged run can tell.
  if (head.shard) return [];
  return [...findUnseenCalls(head, base), ...findIdleGuards(head, base)];
}

function findUnseenCalls(head: Run, base: Run | undefined): Prose[] {
  // The chosen fixtures may be those that rightly make no call.
  if (head.partial) return [];
  if (trialsOf([...head.fixtures, ...(base?.fixtures ?? [])]).some(showsMoreThanReply)) return [];
  const answered = head.fixtures.filter(({ results }) =>
    results.some(({ error, turns }) => !error && turns.some(({ abort }) => !abort)),
  );
  const check = checkReading(
    ["path", "arguments", "results"],
    answered.flatMap(({ scenario }) => expectsOf(scenario)),
  );
  const key =
    check?.key ??
    (answered.length > 0 && head.rules?.some(({ when, expect }) => when ?? expect?.never) ? "rules" : undefined);
  if (key === undefined) return [];
  return [
    prose`No trial shows more than the agent's last reply, so ${key} cannot see whether calls were made. Return the whole history, from the user's message on, or record the calls with ${"ctx.tool"} or ${"ctx.wrap"}.`,
  ];
}

function showsMoreThanReply({ declared, turns }: Attempt): boolean {
  // A call that was timed was watched as it ran, by the recorder, a span or the gateway.
  return (
    declared !== undefined ||
    turns.some(
      ({ steps }) => steps.length > 1 || steps.some((step) => step.kind !== "model" || step.seconds !== undefined),
    )
  );
}
