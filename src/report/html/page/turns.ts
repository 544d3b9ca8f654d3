import type { Scenario } from "../../../model/fixture.js";
import type { Trial, Turn } from "../../../model/trial.js";
import { stateBeforeTurn } from "../../../model/trial.js";
import { type Json, stringifyJson } from "../../../util/json.js";
import { clip, plural } from "../../../util/text.js";
import { duration } from "../../wording.js";
import { type StateChange, stateChanges } from "../state-changes.js";
import { type Child, field, folded, h, paged, valueBlock } from "./dom.js";

const SHORT_VALUE = 300;

export interface Shown {
  label: string;
  scenario: Scenario;
  trial: Trial;
}

/** For each turn: what went in, and what came of it on each side. */
export function turnSections(sides: Shown[]): Node {
  const count = Math.max(0, ...sides.map(({ trial }) => trial.turns.length));
  const section = (index: number): HTMLElement =>
    h(
      "section",
      {},
      h("h3", {}, count > 1 ? `Turn ${index + 1}` : "Outcome"),
      h("div", { class: "pair outcome" }, ...sides.map((side) => h("div", {}, ...turnFields(side, index)))),
    );
  return paged([...Array(count).keys()], section, { first: 20 });
}

function turnFields({ label, scenario, trial }: Shown, index: number): Child[] {
  const turn = trial.turns[index];
  if (turn === undefined) return [h("p", {}, h("strong", {}, label), " did not reach this turn.")];
  const input = turn.input ?? scenario.turns[index]?.input;
  const before = stateBeforeTurn(trial, index, scenario.state);
  const { repeat } = turn;
  return [
    h("p", {}, h("strong", {}, label), h("span", { class: "muted" }, ` ${costOf(turn)}`)),
    trial.outline && h("p", { class: "muted" }, "The run was large, so this trial's values are left out."),
    index === 0 && scenario.user && field("The simulated user's goal", valueBlock(scenario.user.goal)),
    input !== undefined && field(scenario.user ? "The user said" : "Input", valueBlock(input)),
    ...passFields(turn, before),
    repeat &&
      folded(h("summary", {}, `The same input again · ${costOf(repeat)}`), () => passFields(repeat, turn.state)),
  ];
}

function costOf({ seconds, usage }: Turn): string {
  return [duration(seconds), ...(usage ? [plural(usage.totalTokens, "token")] : [])].join(" · ");
}

function passFields({ steps, output, abort, state }: Turn, before: Json | undefined): Child[] {
  const messages = steps.filter((step) => step.kind === "message");
  const showMessages = (): Child[] => [paged(messages, ({ role, text }) => field(role, valueBlock(text)))];
  return [
    output !== undefined && field("Output", valueBlock(output)),
    abort && field(`Ended by a ${abort.kind}`, valueBlock(abort.message)),
    state !== undefined && field("State changes", changeList(stateChanges(before, state))),
    messages.length > 0 && folded(h("summary", {}, plural(messages.length, "message")), showMessages),
  ];
}

function changeList(changes: StateChange[]): HTMLElement {
  if (changes.length === 0) return h("p", { class: "muted" }, "None.");
  const line = (kind: string, path: string, value: Json | undefined): Child => {
    if (value === undefined) return undefined;
    const text = stringifyJson(value);
    const content = [h("strong", {}, path), ` ${clip(text, SHORT_VALUE)}`];
    if (text.length <= SHORT_VALUE) return h("div", { class: kind }, ...content);
    return folded(h("summary", { class: kind }, ...content), () => [valueBlock(value)]);
  };
  const show = ({ path, before, after }: StateChange): HTMLElement =>
    h("div", {}, line("removed", path, before), line("added", path, after));
  return h("div", { class: "changes" }, paged(changes, show, { first: 20 }));
}
