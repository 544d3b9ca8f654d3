// A framework's trace counts its own agent's tokens, and seldom those of the models that its tools asked.
import { type Call, isCall, isToolCall, type Step, sumUsage, type Usage } from "../../model/trajectory.js";
import { hidesTokens } from "../../trace/unseen.js";
import type { RecordedCall } from "../session.js";
import type { Sighted, Source } from "./sources.js";

export interface Tokens {
  usage?: Usage;
  /** The count includes the sub-agents that the returned trace does not hold. */
  isWhole: boolean;
}

/** Each source may have missed a model call, and none makes one up, so the one that saw the most counts. */
export function countTokens(paths: readonly Sighted[], recorded: readonly RecordedCall[], stated?: Usage): Tokens {
  const pathOf = (name: Source): Sighted["path"] | undefined => paths.find(({ source }) => source === name)?.path;
  const returned = pathOf("returned trace");
  if (!stated && recorded.length === 0 && paths.length === 1 && returned)
    return { usage: returned.usage, isWhole: false };
  const returnedCalls = returned?.steps.filter(isCall) ?? [];
  const ids = new Set(returnedCalls.flatMap(({ id }) => id ?? []));
  const asked = recorded.flatMap(({ asked = [] }) => asked.map(({ usage }) => usage));
  // A trace that holds a sub-agent's calls has its replies too.
  const isHeld = (call: RecordedCall): boolean =>
    call.asked?.some(({ calls }) => calls.some((id) => ids.has(id))) ?? false;
  const names = new Set(returnedCalls.filter(isToolCall).map(({ name }) => name));
  const tools = new Set(
    recorded.flatMap(({ kind, id, name }) => (kind === "tool" && names.has(name) ? (id ?? []) : [])),
  );
  const isWithinTool = ({ kind, parent, error }: Call): boolean =>
    kind === "model" && error === undefined && tools.has(parent ?? "");
  const beyondTrace = returnedCalls.some(({ unseen }) => unseen?.counted)
    ? []
    : recorded.flatMap((call) => {
        if (call.kind === "model") return isWithinTool(call) ? [call.usage] : [];
        return isHeld(call) ? [] : (call.asked ?? []).map(({ usage }) => usage);
      });

  const watched = most([pathOf("spans")?.usage, pathOf("model traffic")?.usage]);
  const own = most([returned?.usage, pathOf("recorder")?.usage]);
  // An agent that passes on its framework's count has left out the same.
  const isPassedOn = stated?.totalTokens === own?.totalTokens && (returned?.usage ? beyondTrace : asked).length > 0;
  if (stated && !isPassedOn) return { usage: stated, isWhole: stated.totalTokens !== returned?.usage?.totalTokens };
  const totals = [plus(returned?.usage, beyondTrace), plus(pathOf("recorder")?.usage, asked)];
  const usage = most([...totals, watched]);
  const isWhole = beyondTrace.length > 0 || (usage?.totalTokens ?? 0) > (returned?.usage?.totalTokens ?? 0);
  const hasGap = beyondTrace.includes(undefined) && watched === undefined;
  return { usage: hasGap ? undefined : usage, isWhole };
}

/** Notes on the steps that their sub-agents are counted, or else gives up a count that nothing would show to be short. */
export function settleTokens(
  steps: Step[],
  paths: readonly Sighted[],
  { usage, isWhole }: Tokens,
): { steps: Step[]; usage?: Usage } {
  const hides = (step: Step): step is Call => isCall(step) && hidesTokens(step);
  if (!isWhole)
    return { steps, usage: !steps.some(hides) && paths.some(({ path }) => path.steps.some(hides)) ? undefined : usage };
  const counted = (step: Step): Step =>
    hides(step) && step.unseen ? { ...step, unseen: { ...step.unseen, counted: true } } : step;
  return { steps: steps.map(counted), usage };
}

function plus(own: Usage | undefined, more: readonly (Usage | undefined)[]): Usage | undefined {
  if (more.length === 0) return own;
  return own === undefined || more.includes(undefined) ? undefined : sumUsage([own, ...more]);
}

function most(usages: readonly (Usage | undefined)[]): Usage | undefined {
  return usages.filter((usage) => usage !== undefined).toSorted((a, b) => b.totalTokens - a.totalTokens)[0];
}
