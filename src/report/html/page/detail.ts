import { passed, secondsOf, type Trial } from "../../../model/trial.js";
import { type Prose, plainText } from "../../../util/prose.js";
import { VERDICT_WORDS } from "../../judge.js";
import { MARKS } from "../../paint.js";
import { duration, failureMessage, STATUS_WORDS, sentence } from "../../wording.js";
import type { Detail, Row, SideDetail } from "../data.js";
import { button, type Child, folded, h, paged, valueBlock, words } from "./dom.js";
import { factsOf } from "./list.js";
import { pathSection } from "./path.js";
import { go, type Route, routeId } from "./route.js";
import { type Shown, turnSections } from "./turns.js";

export function detailView(row: Row, detail: Detail, route: Route, baseLabel: string): HTMLElement {
  const { place, reasons, nextSteps } = detail;
  const base = choose(baseLabel, detail.base, route.base);
  const head = choose("here", detail.head, route.trial);
  const sides = [base, head].filter((side) => side !== undefined);
  const scenario = (detail.head ?? detail.base)?.scenario;
  const [status, ...facts] = factsOf(row);
  const pickers = [picker(row, "base", detail.base, base), picker(row, "trial", detail.head, head)];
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
    reasons.length > 0 && sentences(reasons, row.tone),
    ...nextSteps.map((step) => h("p", { class: "next" }, ...words(step))),
    sides.length > 0 && h("section", { class: "trials", "aria-label": "Trials" }, ...pickers),
    ...sides.map((side) => failuresOf(side, side === head ? reasons : [])),
    pathSection(baseLabel, base?.trial, head?.trial),
    ...sides.map(judgeSection),
    turnSections(sides),
    ...sides.map(logSection),
    scenario && folded(h("summary", {}, "What the fixture sends and expects"), () => [valueBlock(scenario)]),
  );
}

/** `wanted` counts from 1. */
function choose(label: string, side: SideDetail | undefined, wanted: string | undefined): Shown | undefined {
  const trial = side?.trials[Number(wanted) - 1] ?? side?.trials[side.example];
  return side && trial && { label, scenario: side.scenario, trial };
}

function picker(row: Row, key: "base" | "trial", side: SideDetail | undefined, shown: Shown | undefined): Child {
  if (side === undefined || shown === undefined) return undefined;
  const choice = (trial: Trial, position: number): HTMLElement => {
    const tone = passed(trial) ? "good" : trial.error ? "warning" : "bad";
    const outcome = passed(trial) ? "passed" : trial.error ? STATUS_WORDS.error : "failed";
    const attributes = {
      id: `${key}-${position}`,
      class: tone,
      "aria-pressed": String(trial === shown.trial),
      "aria-label": `${shown.label}, trial ${position + 1}: ${outcome}`,
    };
    return button(
      attributes,
      () => go({ fixture: routeId(row.id), [key]: String(position + 1) }),
      h("span", { class: "mark" }, MARKS[tone]),
      ` #${position + 1} `,
      h("span", { class: "muted" }, `· ${duration(secondsOf(trial))}`),
    );
  };
  const element = h("div", {}, h("h4", {}, key === "base" ? `Trials on ${shown.label}` : "Trials here"));
  element.append(...side.trials.map(choice));
  return element;
}

/** What went wrong in the chosen trial, unless the fixture's reasons say it all. */
function failuresOf({ label, trial }: Shown, stated: Prose[]): Child {
  const causes = [...(trial.error ? [trial.error] : []), ...trial.failures.map(failureMessage)].map(sentence);
  const known = new Set(stated.map(plainText));
  if (causes.every((cause) => known.has(plainText(cause)))) return undefined;
  return h("section", {}, h("h3", {}, `Failures in trial ${trial.index + 1} (${label})`), sentences(causes, "bad"));
}

function sentences(messages: Prose[], tone: string): HTMLElement {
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
  return folded(h("summary", {}, `The agent's log (${label})`), () => [valueBlock(log)], error !== undefined);
}
