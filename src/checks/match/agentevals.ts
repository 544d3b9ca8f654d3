import type { MatchMode } from "../../model/fixture.js";
import { isToolCall, type Step, type ToolCall } from "../../model/trajectory.js";
import { type OpenAiMessage, toOpenAiMessages } from "../../trace/to-openai.js";
import { canonicalJson } from "../../util/json.js";
import { compareText } from "../../util/lists.js";
import { type CallRules, comparedArgs, ruleFor } from "./call.js";
import { valueKey } from "./meaning.js";

const BATCH_SIZE = 50;

/** agentevals is right only where arguments compare by equality, and are there to compare. */
export function agentevalsCanDecide(wanted: Step[], steps: Step[], rules: CallRules): boolean {
  const listed = wanted.filter(isToolCall);
  const names = new Set(listed.map((call) => call.name.normalize("NFC")));
  const made = steps.filter(isToolCall).filter((call) => names.has(call.name.normalize("NFC")));
  return [...listed, ...made].every(({ name, args }) => {
    const rule = ruleFor(name, rules);
    return rule === "ignore" || (rule !== "subset" && rule !== "superset" && args !== undefined);
  });
}

export async function agentevalsPasses(
  wanted: Step[],
  steps: Step[],
  match: Exclude<MatchMode, "ordered">,
  rules: CallRules,
): Promise<boolean> {
  const { createTrajectoryMatchEvaluator } = await import("agentevals");
  const evaluate = createTrajectoryMatchEvaluator({ trajectoryMatchMode: match, toolArgsMatchMode: "exact" });
  const normalise = (side: Step[]): Step[] =>
    side.map((step) => (isToolCall(step) ? canonicalCall(step, rules) : step));
  const sides: Sides = [normalise(wanted), normalise(steps)];
  for (const [reference, made] of match === "strict" ? [sides] : inBatches(sides)) {
    const { score } = await evaluate({ outputs: messagesOf(made), referenceOutputs: messagesOf(reference) });
    if (score !== true) return false;
  }
  return true;
}

type Sides = [reference: Step[], made: Step[]];

/** Arguments become one string, since agentevals rounds big integers and takes `[]` for `{}`, and knows no times. */
function canonicalCall(call: ToolCall, rules: CallRules): ToolCall {
  const rule = ruleFor(call.name, rules);
  const text = rule === "ignore" || call.args === undefined ? "" : valueKey(comparedArgs(call.args, rule, rules));
  // The prefix keeps a tool named `constructor` from being looked up on a prototype.
  return { ...call, name: `tool:${call.name.normalize("NFC")}`, args: { v: text }, rawArgs: undefined };
}

/** Order inside a message is free, and agentevals is quick only when both sides have the same. */
function messagesOf(steps: Step[]): OpenAiMessage[] {
  const messages = toOpenAiMessages(steps);
  for (const message of messages) {
    if (message.role !== "assistant") continue;
    message.tool_calls?.sort(
      ({ function: a }, { function: b }) => compareText(a.name, b.name) || compareText(a.arguments, b.arguments),
    );
  }
  return messages;
}

/**
 * The order-free modes are quadratic in agentevals. With the nth of equal calls from each side in one batch,
 * the whole passes exactly when every batch does.
 */
function inBatches(sides: Sides): Sides[] {
  const batches: Sides[] = [[[], []]];
  const places = new Map<string, number>();
  for (const side of [0, 1] as const) {
    const seen = new Map<string, number>();
    for (const call of sides[side].filter(isToolCall)) {
      const key = canonicalJson([call.name, call.args ?? null]);
      const nth = seen.get(key) ?? 0;
      seen.set(key, nth + 1);
      const place = places.get(nth + key) ?? places.size;
      places.set(nth + key, place);
      const batch = Math.floor(place / BATCH_SIZE);
      batches[batch] ??= [[], []];
      batches[batch][side].push(call);
    }
  }
  return batches;
}
