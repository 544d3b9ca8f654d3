import { type Call, groupOverlapping, isCall, isCounted, outcomeOf } from "../model/trajectory.js";
import { passed, type Trial } from "../model/trial.js";

/** The calls by name. Arguments are left out, since ids and generated text differ on every run. */
function pathOf(trial: Trial): string {
  const turns = trial.turns.map((turn) =>
    groupOverlapping(turn.steps.filter(isCall).filter(isCounted)).map((group) => group.map(labelOf).sort()),
  );
  // A simulated user may take more turns to the same calls.
  return JSON.stringify(trial.user ? turns.flat() : turns);
}

/** A call that merely lacks a result took the same path as one that has it. */
function labelOf(call: Call): string {
  const outcome = outcomeOf(call);
  const end = outcome === "unknown" && call.error === undefined ? "ok" : outcome;
  return `${call.kind} ${call.kind === "tool" ? (call.namespace ?? "") : ""}.${call.name} ${end}`;
}

/** Whether base always passed by one path, and no trial here took it. An agent whose path varies has none to leave. */
export function changedPath(head: readonly Trial[], base: readonly Trial[]): boolean {
  const basePaths = new Set(base.filter(passed).map(pathOf));
  return basePaths.size === 1 && !head.some((trial) => basePaths.has(pathOf(trial)));
}
