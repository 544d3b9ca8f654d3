import type { Scenario } from "../model/fixture.js";
import type { Attempt, Failure } from "../model/trial.js";
import { prose } from "../util/prose.js";
import { plural } from "../util/text.js";

/** A simulated user takes as many turns as it needs. */
export function turnsDue({ user, turns }: Scenario, attempt: Attempt): number {
  return user ? Math.max(1, attempt.turns.length) : turns.length;
}

/** What the agent has not done yet is then no failure of its own, so only harm is looked for. */
export function findOutOfTurns({ user, turns }: Attempt): Failure[] {
  if (user?.ending !== "out-of-turns") return [];
  const message = prose`ran out of turns: after ${[plural(turns.length, "turn")]} the simulated user had neither met the goal nor given up, so only harm was checked. If the conversation was getting somewhere, raise ${"maxTurns"}`;
  return [{ check: "maxTurns", message }];
}
