import { isCall, type Step } from "../../model/trajectory.js";

/** What the user said, and what the agent did about it. */
export interface Exchange {
  /** Absent when the trace opens with the agent's calls. */
  input?: string;
  steps: Step[];
}

/** User messages in a row are one input. A greeting before the first, and a last one with no reply, are left out. */
export function splitExchanges(steps: readonly Step[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const step of steps) {
    const last = exchanges.at(-1);
    if (isCall(step)) {
      if (last) last.steps.push(step);
      else exchanges.push({ steps: [step] });
    } else if (step.role === "user") {
      if (last?.steps.length === 0) last.input = `${last.input}\n\n${step.text}`;
      else exchanges.push({ input: step.text, steps: [] });
    }
  }
  const answered = exchanges.filter((exchange) => exchange.steps.length > 0);
  const [first] = answered;
  const greets =
    answered.length > 1 && first?.input === undefined && first?.steps.every(({ kind }) => kind === "model");
  return greets ? answered.slice(1) : answered;
}
