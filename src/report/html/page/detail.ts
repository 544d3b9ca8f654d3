import type { Prose } from "../../../util/prose.js";
import { VERDICT_WORDS } from "../../judge.js";
import { fixtureAsWritten } from "../as-written.js";
import type { Detail, Overview, Row, SideDetail } from "../data.js";
import { conversationSection } from "./conversation.js";
import { type Child, folded, h, paged, remark, valueBlock, words } from "./dom.js";
import { historyScore, historyStrip, historyTitle } from "./history.js";
import { factsOf } from "./list.js";
import { pathSection } from "./path.js";
import type { Route } from "./route.js";
import { choose, picker, type Shown, verdictBox } from "./trials.js";
import { turnSections } from "./turns.js";

const HISTORY_IN_DETAIL = 24;

export function detailView(row: Row, detail: Detail, route: Route, overview: Overview): HTMLElement {
  const { baseLabel, rules, ofTraces } = overview;
  const { place, description, reasons, modelNotes, nextSteps } = detail;
  const base = choose(baseLabel, "base", detail.base, route.base);
  const head = choose(ofTraces ? "trace" : "here", "trial", detail.head, route.trial);
  const sides = [base, head].filter((side) => side !== undefined);
  const [status, ...facts] = [...factsOf(row), ...(row.score ? [row.score] : [])];
  const pickers = sides.map((side) => picker(row, side));
  const isEdited = row.labels.includes("edited") || row.labels.includes("loosened");
  return h(
    "div",
    {},
    h("div", { class: "bar" }, h("h2", {}, row.id), h("span", { class: `badge ${row.tone}` }, status)),
    h(
      "p",
      { class: "muted" },
      place && h(place.url ? "a" : "span", { href: place.url }, place.text),
      facts.map((fact, index) => (place || index > 0 ? ` · ${fact}` : fact)).join(""),
    ),
    description && h("p", { class: "description" }, ...words([description])),
    sentences(reasons, row.tone),
    sentences(modelNotes, "model"),
    sides.length > 0 &&
      !ofTraces &&
      h("section", { class: "trials", "aria-label": "Trials" }, historyOf(row, baseLabel), ...pickers),
    head && verdictBox(head, rules, ofTraces),
    base && verdictBox(base, []),
    ...nextSteps.map((step) => h("p", { class: "next" }, ...words(step))),
    conversationSection(head ?? base),
    pathSection(base, head),
    ...sides.map(judgeSection),
    turnSections(sides),
    ...sides.map(logSection),
    !ofTraces && fixtureSection("What the fixture sends and expects", detail.head ?? detail.base),
    isEdited && fixtureSection(`What it sent and expected on ${baseLabel}`, detail.base),
  );
}

function historyOf({ history }: Row, baseLabel: string): Child {
  if (history === undefined) return undefined;
  return h(
    "div",
    { class: "history" },
    h("h4", {}, `${historyTitle(history, baseLabel)}, oldest first`),
    historyStrip(history, baseLabel, HISTORY_IN_DETAIL),
    h("span", { class: "muted small", "aria-hidden": "true" }, historyScore(history)),
  );
}

function sentences(messages: Prose[], tone: string): Child {
  if (messages.length === 0) return undefined;
  return h(
    "div",
    { class: `reasons ${tone}` },
    paged(messages, (message) => h("p", {}, ...words(message))),
  );
}

function judgeSection({ label, trial: { judgements = [] } }: Shown): Child {
  if (judgements.length === 0) return undefined;
  const entries = judgements.map(({ model, blocking, verdict, reason, turn }) => {
    const facts = [blocking ? "blocking" : "advisory", model, ...(turn === undefined ? [] : [`turn ${turn + 1}`])];
    return h(
      "div",
      { class: `reasons ${verdict === "pass" ? "good" : "warning"}` },
      h(
        "p",
        {},
        h("strong", {}, `Rubric ${VERDICT_WORDS[verdict]}`),
        h("span", { class: "muted" }, ` · ${facts.join(" · ")}`),
      ),
      h("p", {}, ...words(reason)),
    );
  });
  return h("section", {}, h("h3", {}, `Judge (${label})`), ...entries);
}

function logSection({ label, trial: { log, error } }: Shown): Child {
  if (!log?.trim()) return undefined;
  const content = (): Child[] => [
    log.startsWith("…") && remark("Clipped when stored: only the end of the log was kept."),
    valueBlock(log),
  ];
  return folded(h("summary", {}, `The agent's log (${label})`), content, error !== undefined);
}

function fixtureSection(title: string, side: SideDetail | undefined): Child {
  if (side === undefined) return undefined;
  return folded(h("summary", {}, title), () => [
    side.isPartial && remark("The run was large, so its state and mocks are left out."),
    valueBlock(fixtureAsWritten(side.scenario)),
  ]);
}
