import type { AgentRequest } from "../../../model/agent-api.js";

type History = AgentRequest["history"];

/** The conversation so far, as JSON without its brackets. */
let told = "";

/** Gives `ctx` the whole history, where its order `continues` an earlier one and so brought only the new messages. */
export function completeHistory(ctx: { history: History }, continues: boolean): void {
  const added = JSON.stringify(ctx.history).slice(1, -1);
  told = continues && told ? `${told}${added && ","}${added}` : added;
  if (!continues) return;
  // Each turn has a copy of its own, which costs nothing until the agent reads it.
  const text = told;
  const set = (value: History): History => {
    Reflect.defineProperty(ctx, "history", { value, writable: true });
    return value;
  };
  Object.defineProperty(ctx, "history", { get: () => set(JSON.parse(`[${text}]`)), set });
}
