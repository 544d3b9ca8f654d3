// The choice of a trial, and how the chosen one went.
import type { Rule, Scenario } from "../../../model/fixture.js";
import { type Failure, passed, secondsOf, type Trial } from "../../../model/trial.js";
import { type Prose, prose } from "../../../util/prose.js";
import { harmWord } from "../../harm.js";
import { duration, failureMessage, STATUS_WORDS, sentence, type Tone } from "../../wording.js";
import { ruleAsWritten } from "../as-written.js";
import { type Blame, blameIn } from "../blame.js";
import type { Row, SideDetail } from "../data.js";
import { button, type Child, folded, h, mark, paged, valueBlock, words } from "./dom.js";
import { go, routeId } from "./route.js";

/** The trial in view, of one side. */
export interface Shown {
  label: string;
  /** Its key in the address. */
  key: "base" | "trial";
  side: SideDetail;
  scenario: Scenario;
  trial: Trial;
  position: number;
  isVoid: boolean;
  blame: Blame;
}

const REPLY_SOURCES: Record<NonNullable<Trial["models"]>, string> = {
  replayed: "replayed from a recording",
  recorded: "live, and recorded",
  reused: "on the base's model replies",
  "partly-reused": "partly on the base's model replies",
};

/** `wanted` counts from 1. */
export function choose(label: string, key: Shown["key"], side?: SideDetail, wanted?: string): Shown | undefined {
  if (side === undefined) return undefined;
  const position = side.trials[Number(wanted) - 1] ? Number(wanted) - 1 : side.example;
  const trial = side.trials[position];
  const isVoid = position >= side.counted;
  return trial && { label, key, side, scenario: side.scenario, trial, position, isVoid, blame: blameIn(trial) };
}

function verdictOf(trial: Trial, isVoid: boolean): { tone: Tone; word: string } {
  if (isVoid) return { tone: trial.failures.length > 0 ? "bad" : "warning", word: "void" };
  if (trial.error) return { tone: "warning", word: STATUS_WORDS.error };
  return passed(trial) ? { tone: "good", word: "passed" } : { tone: "bad", word: "failed" };
}

function placeWords({ key, label }: Shown): string {
  return key === "base" ? `on ${label}` : label;
}

export function picker(row: Row, shown: Shown): HTMLElement {
  const { key, side, label } = shown;
  const choice = (trial: Trial, position: number): HTMLElement => {
    const isVoid = position >= side.counted;
    const { tone, word } = verdictOf(trial, isVoid);
    const attributes = {
      id: `${key}-${position}`,
      "aria-pressed": String(position === shown.position),
      "aria-label": `${label}, trial ${position + 1}: ${word}`,
    };
    return button(
      attributes,
      () => go({ fixture: routeId(row.id), [key]: String(position + 1) }),
      mark(tone),
      ` #${position + 1} `,
      h("span", { class: "muted" }, `· ${isVoid ? word : duration(secondsOf(trial))}`),
    );
  };
  const element = h("div", {}, h("h4", {}, `Trials ${placeWords(shown)}`));
  element.append(...side.trials.map(choice));
  return element;
}

/** `rules` are those that the trial was held to, as far as they are known. */
export function verdictBox(shown: Shown, rules: Rule[], isTrace = false): Child {
  const { trial, isVoid, position, key } = shown;
  const notes = notesOn(shown);
  // Base is the yardstick, and needs a word only where it is not a plain pass.
  if (key === "base" && passed(trial) && notes.length === 0) return undefined;
  const { tone, word } = verdictOf(trial, isVoid);
  const ending = isVoid ? "is void" : trial.error ? `was ${word}` : word;
  const failures = trial.failures.toSorted((a, b) => Number(Boolean(harmWord(b))) - Number(Boolean(harmWord(a))));
  const show = (failure: Failure): HTMLElement => {
    const rule = rules.find(({ name }) => name === failure.rule);
    const where = rule?.line === undefined ? "" : `, at line ${rule.line} of the config`;
    return h(
      "div",
      { class: "failure" },
      ...words(sentence(failureMessage(failure))),
      failure.line !== undefined && h("span", { class: "muted small line" }, ` (line ${failure.line})`),
      rule && folded(h("summary", { class: "small" }, `The rule${where}`), () => [valueBlock(ruleAsWritten(rule))]),
    );
  };
  return h(
    "div",
    // One pass need not mean that the fixture is well, so it is not green.
    { class: `reasons verdict ${tone === "good" ? "" : tone}`, "data-key": key },
    h(
      "p",
      {},
      h("strong", {}, `${isTrace ? "The trace" : `Trial ${position + 1} ${placeWords(shown)}`} ${ending}`),
      trial.models && h("span", { class: "muted" }, ` · ${REPLY_SOURCES[trial.models]}`),
    ),
    trial.error && h("p", {}, ...words(sentence(trial.error))),
    paged(failures, show),
    ...notes.map((note) => h("p", { class: "muted" }, ...words(note))),
  );
}

function notesOn({ trial: { outage, outline, turns }, isVoid }: Shown): Prose[] {
  const cause = outage
    ? prose`The model's provider failed: ${outage.cause}`
    : ["Reused replies made it no fair sample"];
  return [
    isVoid && prose`${cause}. It is in no score, and counts only if it did harm.`,
    isVoid && turns.length === 0 && ["Its steps were not kept."],
    outline && ["The run was large, so only this trial's outline was kept: no argument, result, output, state or log."],
  ].flatMap((note) => (note ? [note] : []));
}
