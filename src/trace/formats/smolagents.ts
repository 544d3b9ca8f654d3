import type { Json, JsonObject } from "../../util/json.js";
import { compareText } from "../../util/lists.js";
import { type CallRequest, type CallResult, TrajectoryBuilder } from "../builder.js";
import { asList, asText, at, contentText, toText } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { entriesOfRuns, lastRun } from "../runs.js";
import { finishHistory, refuseHiddenCalls } from "../turns.js";
import { SUB_AGENT, type Unseen } from "../unseen.js";
import { usageOf } from "../usage.js";
import { chatCalls } from "./openai-chat.js";

const NAME = "smolagents results or steps";
const STEP_KEYS = ["task", "plan", "system_prompt", "output", "final_answer"];
const REPORT = "Here is the final answer from your managed agent '";
const IN_CODE: Unseen = {
  why: "its code names a tool that is watched, and the trace does not hold the calls that code makes. Record the tools with ctx.tool, or give the run's spans.",
  inCode: true,
};

/** A `RunResult`, or the steps of an agent's memory. */
export const smolagents: TraceFormat = {
  name: NAME,
  read(trace) {
    const steps = entriesOfRuns(trace, (run) => at(run, "steps"));
    const isStep = (step: JsonObject): boolean => isAction(step) || STEP_KEYS.some((key) => key in step);
    if (!steps?.some((step) => isAction(step) || "task_images" in step) || !steps.every(isStep)) return undefined;
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    let output: Json | undefined;
    for (const step of steps) {
      refuseHiddenCalls(step, NAME, isAction(step) ? ["tool_calls", "action_output"] : []);
      if (isAction(step)) output = addAction(builder, step);
      else if ("task" in step) builder.message("user", contentText(step.task));
      else if ("system_prompt" in step) builder.message("system", contentText(step.system_prompt));
      else if ("plan" in step) builder.reply({ text: contentText(step.plan), usage: usageOf(step.token_usage) });
      else output = step.output ?? step.final_answer;
    }
    return finishHistory(builder, { output: at(lastRun(trace), "output") ?? output });
  },
};

function isAction(step: JsonObject): boolean {
  return ("step_number" in step || "step" in step) && ("observations" in step || "model_output" in step);
}

/** Returns the run's answer, if this step gave it. */
function addAction(builder: TrajectoryBuilder, step: JsonObject): Json | undefined {
  const reply = { text: contentText(step.model_output), usage: usageOf(step.token_usage) };
  const error = step.error ? toText(at(step.error, "message") ?? step.error) : undefined;
  if (at(step.error, "type") === "AgentGenerationError") {
    builder.reply(reply).error = error;
    return undefined;
  }
  const listed = chatCalls(step);
  // A step in which a tool failed lists no calls, so they are only in the model's message.
  const asked = chatCalls({ tool_calls: at(step.model_output_message, "tool_calls") ?? null });
  const code = asText(step.code_action) ?? (asked.length === 0 ? codeOf(step) : undefined);
  const calls: CallRequest[] =
    code === undefined
      ? [asked, listed].reduce((most, others) => (others.length > most.length ? others : most))
      : [{ id: listed[0]?.id, name: "python_interpreter", args: { code } }];
  const answers = error === undefined ? resultsOf(calls, asText(step.observations)) : failuresOf(calls, error);
  const team = teamOf(step);
  const made = calls.map((call, index): CallRequest => {
    const answer = answers[index];
    const words = code?.split(/\W+/) ?? [call.name];
    const delegates = words.some((word) => team.has(word)) || toText(answer?.result ?? "").includes(REPORT);
    return { ...call, answer, unseen: delegates ? SUB_AGENT : code === undefined ? undefined : IN_CODE };
  });
  builder.reply(reply, made);
  const final = error === undefined ? calls.find(({ name }) => name === "final_answer") : undefined;
  if (final) return at(final.args, "answer") ?? final.args ?? final.rawArgs;
  return step.is_final_answer === false && calls.length > 0 ? undefined : (step.action_output ?? undefined);
}

function codeOf(step: JsonObject): string | undefined {
  const [call] = asList(step.tool_calls);
  const body = at(call, "function") ?? call;
  return at(body, "name") === "python_interpreter" ? asText(at(body, "arguments")) : undefined;
}

/** The results of calls made together are joined by line breaks, in the order of their ids. */
function resultsOf(calls: readonly CallRequest[], observations: string | undefined): CallResult[] {
  const lines = calls.length === 1 ? [observations] : (observations?.split("\n") ?? []);
  const sorted = calls.toSorted((a, b) => compareText(a.id ?? "", b.id ?? ""));
  return calls.map((call) =>
    observations === undefined
      ? { interim: "unknown" }
      : { result: lines.length === calls.length ? lines[sorted.indexOf(call)] : undefined, failed: false },
  );
}

/** A step keeps one error. The calls beside the one that it names may well have run. */
function failuresOf(calls: readonly CallRequest[], error: string): CallResult[] {
  const name = /^(?:Error executing (?:tool|request to team member) '|Unknown tool )([^',]+)/.exec(error)?.[1];
  const named = calls.length === 1 ? calls : calls.filter((call) => call.name === name);
  return calls.map((call) =>
    named.length === 1 && named[0] === call ? { result: error, failed: true } : { interim: "unknown" },
  );
}

/** The managed agents, which only the system prompt and their own reports name. */
function teamOf(step: JsonObject): Set<string | undefined> {
  const prompt = contentText(at(asList(step.model_input_messages)[0], "content"));
  const list = prompt.split("team members that you can call:", 2)[1]?.split("Here are the rules", 1)[0] ?? "";
  const said = `${asText(step.observations)}\n${asText(at(step.error, "message"))}`;
  const names = [
    ...list.matchAll(/^(?:- |def )(\w+)[:(]/gm),
    ...said.matchAll(/(?:managed agent|team member) '(\w+)'/g),
  ];
  return new Set(names.map((match) => match[1]));
}
