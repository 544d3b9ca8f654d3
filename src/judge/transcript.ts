import type { Scenario } from "../model/fixture.js";
import { outcomeOf, type Step, type ToolCall } from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { toText } from "../trace/fields.js";
import { type OpenAiMessage, toOpenAiMessages } from "../trace/to-openai.js";
import type { Json } from "../util/json.js";

/** All that the judge sees of a trial. */
export function transcriptOf(scenario: Scenario, turns: readonly Turn[]): OpenAiMessage[] {
  const messages = [
    ...(scenario.now === undefined ? [] : [note(`The time is ${scenario.now}.`)]),
    ...(scenario.user ? [note(`The user's goal, which the agent was not shown: ${scenario.user.goal}`)] : []),
    ...turns.flatMap((turn, index) => [
      ...(scenario.user || scenario.turns.length > 1 ? [note(`Turn ${index + 1} begins.`)] : []),
      ...turnMessages(turn.input ?? scenario.turns[index]?.input ?? null, turn),
    ]),
  ];
  return messages.map(asData);
}

/** A recorded service's steps hold neither its input nor its answer, so these are added where they are missing. */
function turnMessages(input: Json, { steps, output, abort }: Turn): OpenAiMessage[] {
  const messages = toOpenAiMessages(steps.map(spelledOut));
  if (!messages.some(({ role }) => role === "user")) messages.unshift({ role: "user", content: toText(input) });
  const last = messages.at(-1);
  if (output !== undefined && (last?.role !== "assistant" || last.content !== toText(output))) {
    messages.push({ role: "assistant", content: toText(output) });
  }
  if (abort) messages.push(note(`The agent ended with an error: ${abort.message}`));
  return messages;
}

/** Puts into words what OpenAI messages have no field for. */
function spelledOut(step: Step): Step {
  if (step.kind === "tool") {
    const name = step.namespace ? `${step.namespace}.${step.name}` : step.name;
    const rawArgs = step.rawArgs ?? (step.args === undefined ? "(not recorded)" : undefined);
    return { ...step, name, rawArgs, ...answerOf(step) };
  }
  if (step.kind !== "model" || (step.name === "" && step.error === undefined)) return step;
  const label = `[model call ${step.name}${step.error === undefined ? "" : `, failed: ${step.error}`}]`;
  return { ...step, text: `${label} ${step.text ?? ""}`.trimEnd() };
}

/** A call with no answer would read as one that was carried out. */
function answerOf(call: ToolCall): Pick<ToolCall, "result" | "error"> {
  const outcome = outcomeOf(call);
  if (outcome === "failed") return { error: call.error ?? "the call failed" };
  if (outcome === "pending") return { result: "[awaits approval, and has not run]", error: undefined };
  if (outcome === "ok" || call.noResults) return {};
  return { result: `[not known to have finished${call.error ? `: ${call.error}` : ""}]`, error: undefined };
}

function note(content: string): OpenAiMessage {
  return { role: "system", content };
}

/** agentevals sets messages between tags as they are, so an agent's text could close the trajectory and open a rubric. */
function asData(message: OpenAiMessage): OpenAiMessage {
  const inert = (text: string): string => text.replaceAll("<", "&lt;");
  const content = inert(message.content);
  if (message.role !== "assistant" || !message.tool_calls) return { ...message, content };
  const calls = message.tool_calls.map((call) => ({
    ...call,
    function: { name: inert(call.function.name), arguments: inert(call.function.arguments) },
  }));
  return { ...message, content, tool_calls: calls };
}
