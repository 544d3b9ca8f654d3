import { groupOverlapping, isCall } from "../model/trajectory.js";
import { passed, type Trial } from "../model/trial.js";

/** The calls by name. Arguments are left out, since ids and generated text differ on every run. */
function pathOf(trial: Trial): string {
  const turns = trial.turns.map((turn) =>
    groupOverlapping(turn.steps.filter(isCall)).map((group) =>
      group.map((call) => `${call.kind} ${call.name}${call.error === undefined ? "" : " failed"}`).sort(),
    ),
  );
  return JSON.stringify(turns);
}

/** Whether base always passed by one path, and no trial here took it. An agent whose path varies has none to leave. */
export function changedPath(head: readonly Trial[], base: readonly Trial[]): boolean {
  const basePaths = new Set(base.filter(passed).map(pathOf));
  return basePaths.size === 1 && !head.some((trial) => basePaths.has(pathOf(trial)));
}
