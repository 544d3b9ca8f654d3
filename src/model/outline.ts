import { without } from "../util/shape.js";
import type { Step } from "./trajectory.js";
import type { GradedTrial, Turn } from "./trial.js";

/** All that the gate and the metrics read. */
export function outlineOf<Same extends GradedTrial>(trial: Same): Same {
  if (trial.outline) return trial;
  return { ...without(trial, ["stateBefore", "log"]), turns: trial.turns.map(outlineOfTurn), outline: true } as Same;
}

function outlineOfTurn(turn: Turn): Turn {
  const { steps, repeat } = turn;
  return {
    ...without(turn, ["output", "state"]),
    steps: steps.map(outlineOfStep),
    ...(repeat && { repeat: outlineOfTurn(repeat) }),
  };
}

function outlineOfStep(step: Step): Step {
  if (step.kind === "message") return { ...without(step, ["text"]), text: "" };
  return step.kind === "model" ? without(step, ["args", "text"]) : without(step, ["args", "rawArgs", "result"]);
}
