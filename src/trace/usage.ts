import type { Usage } from "../model/trajectory.js";
import type { Json } from "../util/json.js";
import { addCounts, field, readUsage } from "./fields.js";

/** Token counts under our names or those of the common SDKs, so that an agent can pass them on as they are. */
export function usageOf(usage: Json | undefined): Usage | undefined {
  if (usage === undefined) return undefined;
  // Anthropic leaves cached tokens out of its input count. They are added, so that a cache hit does not move a budget.
  const inputs = ["inputTokens", "cacheCreationInputTokens", "cacheReadInputTokens"].map((key) => field(usage, key));
  return readUsage(
    field(usage, "promptTokens") ?? addCounts(...inputs),
    field(usage, "completionTokens") ?? field(usage, "outputTokens"),
    field(usage, "totalTokens"),
  );
}
