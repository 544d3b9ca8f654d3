// Tells an agent that goes round the gateway from one that needs no model.
import type { Mocks } from "../../../model/fixture.js";
import { isNamed } from "../../../model/trajectory.js";
import type { Turn } from "../../../model/trial.js";
import type { Reply } from "../../session.js";

export const USE_GATEWAY = "Have its client take the base URL from OPENAI_BASE_URL or ANTHROPIC_BASE_URL";

export interface GatewayPlace {
  origin: string;
  /** It records or replays, so no model request may go elsewhere. */
  takesAll: boolean;
  /** It only saves calls, so an agent that goes round it is checked as if there were no gateway. */
  isOptional: boolean;
}

/** What a worker saw of it. `sawTraffic`: the gateway had a request in this turn. */
export function bypassInReply(
  { modelOrigins = [] }: Reply,
  { origin, takesAll }: GatewayPlace,
  sawTraffic: boolean,
): string | undefined {
  const other = modelOrigins.find((each) => each !== origin);
  if (other === undefined) return undefined;
  const what = `the agent's model request to ${other} goes round the gateway`;
  if (takesAll) return `${what}, so it cannot be recorded or replayed, and was not sent`;
  // Beside the agent's own traffic, it is a tool's business, such as a search.
  return sawTraffic ? undefined : `${what}, so the calls in its replies were not seen`;
}

/** What the agent's own account shows of it, in a turn with no request. A canned reply has no tokens and no model's name. */
export function bypassInTurn({ steps, usage }: Turn, mocks: Mocks): string | undefined {
  const calls = steps.filter((step) => step.kind === "model");
  if (calls.some((call) => Object.keys(mocks).some((name) => isNamed(call, name)))) return undefined;
  const model = calls.find(({ name }) => name !== "")?.name;
  if (model === undefined && !usage?.totalTokens) return undefined;
  const sign = model === undefined ? `${usage?.totalTokens} tokens` : `a call of the model ${model}`;
  return `the agent reports ${sign}, but no request reached the gateway, so it went round it to a live model`;
}
