import type { Scenario } from "../model/fixture.js";
import { isCall, precedes, type Step } from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { toText } from "../trace/fields.js";
import type { Json } from "../util/json.js";
import type { Past } from "./match/flow.js";

/** A call or a turn that knows what came before it, or before its end. It is for grading, and never stored. */
export type Looking<Value> = Value & { past?: Past };

/** The turns, with each call able to look back over the whole conversation. A path with no user message has the turn's input. */
export function withPast(
  turns: readonly Looking<Turn & { input?: Json }>[],
  scenario: Pick<Scenario, "turns">,
): Looking<Turn>[] {
  let before: readonly Step[] = [];
  return turns.map((turn, index) => {
    const input = turn.input ?? scenario.turns[index]?.input ?? undefined;
    const isTold = input === undefined || turn.steps.some((step) => step.kind === "message" && step.role === "user");
    const opening: Step[] = isTold ? [...before] : [...before, { kind: "message", role: "user", text: toText(input) }];
    const steps = turn.steps.map((step, at): Looking<Step> => {
      if (!isCall(step)) return step;
      return {
        ...step,
        past: () => [...opening, ...turn.steps.slice(0, at).filter((other) => !isCall(other) || precedes(other, step))],
      };
    });
    const all = [...opening, ...turn.steps];
    before = all;
    return { ...turn, steps, past: () => all };
  });
}
