import { isCall, isToolCall, type Step } from "../../model/trajectory.js";
import type { Sighted } from "./sources.js";

/**
 * What the returned trace could not see, another source may have. One that shows calls beyond that trace looked into
 * its sub-agents, and the `declared` tools cannot run unseen.
 */
export function narrowUnseen(steps: Step[], paths: readonly Sighted[], declared: readonly string[]): Step[] {
  if (!steps.some((step) => isCall(step) && step.unseen)) return steps;
  const returned = paths.find(({ source }) => source === "returned trace")?.path.steps ?? [];
  const names = new Set(returned.filter(isToolCall).map(({ name }) => name));
  const count = (seen: readonly Step[], kind: Step["kind"]): number => seen.filter((step) => step.kind === kind).length;
  const seeFurther = paths.filter(
    ({ source, path }) =>
      source !== "MCP traffic" &&
      (path.steps.some((step) => isToolCall(step) && !step.inner && !names.has(step.name)) ||
        count(path.steps, "model") > count(returned, "model")),
  );
  return steps.map((step) => {
    if (!isCall(step) || !step.unseen) return step;
    const { unseen, ...call } = step;
    // Model traffic shows code, and not what it called.
    if (seeFurther.some(({ source }) => !unseen.inCode || source !== "model traffic")) return call;
    return declared.length === 0 ? step : { ...call, unseen: { ...unseen, except: [...declared] } };
  });
}
