import { isCall, type Step } from "../model/trajectory.js";

/**
 * Gives each call of a turn that has no id one of its own. This comes last, once sightings are paired and paused calls
 * resumed, since such an id says nothing of which call it is.
 */
export function withCallIds(steps: readonly Step[]): Step[] {
  const taken = new Set<string>();
  for (const step of steps) if (isCall(step) && step.id?.startsWith("step")) taken.add(step.id);
  return steps.map((step, place) => {
    if (!isCall(step) || step.id) return step;
    let id = `step${place + 1}`;
    while (taken.has(id)) id += "_";
    return Object.assign({}, step, { id });
  });
}
