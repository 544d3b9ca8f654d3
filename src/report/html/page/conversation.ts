import type { Trial, Turn } from "../../../model/trial.js";
import { plural } from "../../../util/text.js";
import type { Tone } from "../../wording.js";
import { ABORT_WORDS, stopsOfPass } from "../path-stops.js";
import { callTags } from "./call.js";
import { type Child, h, mark, paged, remark, tag, valueBlock } from "./dom.js";
import type { Shown } from "./trials.js";

const ENDINGS: Record<NonNullable<Trial["user"]>["ending"], [Tone | undefined, string]> = {
  // The user's word is no verdict on the agent, so it gets no tick.
  "goal-met": [undefined, "The user took the goal as met"],
  "gave-up": ["warning", "The user gave up"],
  "out-of-turns": ["bad", "The turns ran out"],
  "model-failed": ["warning", "The user's model failed"],
  "cut-short": ["warning", "The trial ended before the user did"],
};

/** What a simulated user and the agent said, with the tools that were called between. */
export function conversationSection(shown: Shown | undefined): Child {
  if (shown?.trial.user === undefined) return undefined;
  const { label, scenario, trial, blame } = shown;
  const [tone, ending] = ENDINGS[shown.trial.user.ending];
  const line = (who: string, ...content: Child[]): HTMLElement =>
    h("div", { class: "said" }, h("h4", {}, who), h("div", {}, ...content));
  const exchange = ([index, turn]: [number, Turn]): HTMLElement => {
    const { input, output, abort } = turn;
    const tools = stopsOfPass(turn).flatMap(({ call }) => (call?.kind === "tool" ? call : []));
    const called = paged(tools, (call) => h("span", {}, h("code", {}, call.name), ...callTags(call, blame)), {
      first: Math.max(20, tools.findIndex((call) => blame.calls.has(call)) + 1),
    });
    return h(
      "div",
      { class: "exchange" },
      h("p", { class: "muted small" }, `Turn ${index + 1} `, blame.turns.has(index) && tag("✗ failed", "fault")),
      input !== undefined && line("User", h("div", { class: "user" }, valueBlock(input))),
      tools.length > 0 && line("Calls", h("div", { class: "called" }, called)),
      output !== undefined && line("Agent", valueBlock(output)),
      abort && line("Agent", tag(ABORT_WORDS[abort.kind], "bad"), valueBlock(abort.message)),
    );
  };
  return h(
    "section",
    {},
    h("h3", {}, `Conversation with the simulated user (${label})`),
    h(
      "div",
      { class: "conversation" },
      scenario.user && line("Goal", valueBlock(scenario.user.goal)),
      trial.outline && remark("The agent's replies were not kept."),
      paged([...trial.turns.entries()], exchange, { first: 50, noun: "more turns" }),
      h("p", { class: "ending" }, tone && mark(tone), ` ${ending}, after ${plural(trial.turns.length, "turn")}.`),
    ),
  );
}
