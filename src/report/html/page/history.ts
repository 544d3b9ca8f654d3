import { MARKS } from "../../paint.js";
import type { Row } from "../data.js";
import { h } from "./dom.js";

type History = NonNullable<Row["history"]>;

export function historyTitle({ ofBase }: History, baseLabel: string): string {
  return ofBase ? `History on ${baseLabel}` : "History";
}

export function historyScore({ outcomes }: History): string {
  return `${outcomes.filter(Boolean).length} of ${outcomes.length} passed`;
}

/** A sign for each of the `most` latest trials. A failure differs in sign and fill as well as in colour. */
export function historyStrip(history: History, baseLabel: string, most: number): HTMLElement {
  const outcomes = history.outcomes.slice(-most);
  const isCut = outcomes.length < history.outcomes.length;
  const order = outcomes.map((passed) => (passed ? "passed" : "failed")).join(", ");
  const lead = isCut ? `The last ${most}, oldest first` : "Oldest first";
  const label = `${historyTitle(history, baseLabel)}: ${historyScore(history)}. ${lead}: ${order}`;
  const cells = outcomes.map((passed) => (passed ? "good" : "bad")).map((tone) => h("i", { class: tone }, MARKS[tone]));
  return h("span", { class: "strip", role: "img", "aria-label": label, title: label }, isCut && "…", ...cells);
}
