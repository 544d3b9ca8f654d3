import type { Turn } from "../../../model/trial.js";
import { stateBeforeTurn } from "../../../model/trial.js";
import { type Json, stringifyJson } from "../../../util/json.js";
import { clip, plural } from "../../../util/text.js";
import { duration } from "../../wording.js";
import { clippedOf } from "../clipped.js";
import { ABORT_WORDS } from "../path-stops.js";
import { type StateChange, stateChanges } from "../state-changes.js";
import { type Child, field, folded, h, paged, remark, tag, valueBlock } from "./dom.js";
import type { Shown } from "./trials.js";

const SHORT_VALUE = 300;

/** For each turn: what went in, and what came of it on each side. */
export function turnSections(sides: Shown[]): Node {
  const count = Math.max(0, ...sides.map(({ trial }) => trial.turns.length));
  const isConversation = count > 1 || sides.some(({ scenario }) => scenario.turns.length > 1);
  const section = (index: number): HTMLElement => {
    const columns = sides.map((side) => h("div", {}, ...turnFields(side, index, isConversation)));
    const title = isConversation ? `Turn ${index + 1}` : "Outcome";
    return h("section", {}, h("h3", {}, title), h("div", { class: "pair outcome" }, ...columns));
  };
  return paged([...Array(count).keys()], section, { first: 20 });
}

function turnFields({ label, scenario, trial, blame }: Shown, index: number, isConversation: boolean): Child[] {
  const turn = trial.turns[index];
  if (turn === undefined) return [h("p", {}, h("strong", {}, label), " did not reach this turn.")];
  const input = turn.input ?? scenario.turns[index]?.input ?? undefined;
  const before = stateBeforeTurn(trial, index, scenario.state);
  const { repeat } = turn;
  return [
    h(
      "p",
      {},
      h("strong", {}, label),
      h("span", { class: "muted" }, ` ${costOf(turn)} `),
      isConversation && blame.turns.has(index) && tag("✗ failed", "fault"),
    ),
    trial.outline && remark("Only this trial's outline was kept."),
    input !== undefined && field(scenario.user ? "The user said" : "Input", valueBlock(input)),
    ...passFields(turn, before),
    repeat &&
      folded(h("summary", {}, `The same input again · ${costOf(repeat)}`), () => passFields(repeat, turn.state)),
  ];
}

function costOf({ seconds, usage }: Turn): string {
  return [...(seconds > 0 ? [duration(seconds)] : []), ...(usage ? [plural(usage.totalTokens, "token")] : [])].join(
    " · ",
  );
}

function passFields({ steps, output, abort, state }: Turn, before: Json | undefined): Child[] {
  const messages = steps.filter((step) => step.kind === "message");
  const showMessages = (): Child[] => [paged(messages, ({ role, text }) => field(role, valueBlock(text)))];
  return [
    output !== undefined && field("Output", valueBlock(output)),
    abort && field(ABORT_WORDS[abort.kind], valueBlock(abort.message)),
    state !== undefined && stateField(before, state),
    messages.length > 0 && folded(h("summary", {}, plural(messages.length, "message")), showMessages),
  ];
}

/** Changes are listed only between two states that are known whole. */
function stateField(before: Json | undefined, after: Json): HTMLElement {
  if (before === undefined) return field("End state", valueBlock(after));
  if (!clippedOf(before) && !clippedOf(after)) return field("State changes", changeList(stateChanges(before, after)));
  const which = clippedOf(after) ? "end state" : "state before";
  const content = h(
    "div",
    {},
    remark(`The ${which} was clipped when stored, so the changes cannot be shown.`),
    folded(h("summary", {}, "End state"), () => [valueBlock(after)]),
  );
  return field("State changes", content);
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
  const show = ({ path, before, after, reordered }: StateChange): HTMLElement =>
    reordered
      ? h("div", { class: "reordered" }, h("strong", {}, path), " changed its order")
      : h("div", {}, line("removed", path, before), line("added", path, after));
  return h("div", { class: "changes" }, paged(changes, show, { first: 20 }));
}
