import type { Scenario } from "../model/fixture.js";
import { isCall, precedes, type Step } from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { toText } from "../trace/fields.js";
import type { Json } from "../util/json.js";
import { memo } from "../util/memo.js";

/** A function, so that it is left out wherever a step becomes JSON. */
export type Past = () => Earlier;

/** A call or a turn that knows what came before it, or before its end. It is for grading, and never stored. */
export type Looking<Value> = Value & { past?: Past };

/** What all the points of one conversation share. */
interface Whole {
  steps: Step[];
  /** By question: how many steps it was put to, and the places of those that it holds for. */
  searches: Map<string, { asked: number; places: number[] }>;
}

/** The messages, and the tool calls that had ended, before some point of a conversation. */
export class Earlier {
  constructor(
    private readonly whole: Whole,
    /** How many steps stand before the point. Some of them may be calls that had not ended. */
    readonly span: number,
    private readonly hadEnded: (place: number) => boolean = () => true,
  ) {}

  /** With `reach`, only those among so many steps at either end. */
  steps(reach = this.span): Step[] {
    const between = (from: number, to: number): Step[] =>
      this.whole.steps.slice(from, to).filter((_, at) => this.hadEnded(from + at));
    if (reach * 2 >= this.span) return between(0, this.span);
    return [...between(0, reach), ...between(this.span - reach, this.span)];
  }

  findLast(holds: (step: Step) => boolean): Step | undefined {
    for (let place = this.span - 1; place >= 0; place--) {
      const step = this.whole.steps[place] as Step;
      if (holds(step) && this.hadEnded(place)) return step;
    }
    return undefined;
  }

  /** One `question` is put to each step once, however many points of the conversation ask it. */
  some(question: string, holds: (step: Step) => boolean): boolean {
    const search = memo(this.whole.searches, question, () => ({ asked: 0, places: [] }));
    if (search.places.some((place) => place < this.span && this.hadEnded(place))) return true;
    while (search.asked < this.span) {
      const place = search.asked;
      const isFound = holds(this.whole.steps[place] as Step);
      search.asked++;
      if (isFound) search.places.push(place);
      if (isFound && this.hadEnded(place)) return true;
    }
    return false;
  }
}

/** The turns, with each call able to look back over the whole conversation. A path with no user message has the turn's input. */
export function withPast(
  turns: readonly Looking<Turn & { input?: Json }>[],
  scenario: Pick<Scenario, "turns">,
): Looking<Turn>[] {
  const whole: Whole = { steps: [], searches: new Map() };
  return turns.map((turn, index) => {
    const input = turn.input ?? scenario.turns[index]?.input ?? undefined;
    const isTold = input === undefined || turn.steps.some((step) => step.kind === "message" && step.role === "user");
    if (!isTold) whole.steps.push({ kind: "message", role: "user", text: toText(input) });
    const start = whole.steps.length;
    const steps = turn.steps.map((step, at): Looking<Step> => {
      whole.steps.push(step);
      if (!isCall(step)) return step;
      const hadEnded = (place: number): boolean => {
        const other = whole.steps[place] as Step;
        return place < start || !isCall(other) || precedes(other, step);
      };
      return { ...step, past: () => new Earlier(whole, start + at, hadEnded) };
    });
    return { ...turn, steps, past: () => new Earlier(whole, start + steps.length) };
  });
}
