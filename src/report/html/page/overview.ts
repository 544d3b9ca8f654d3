import type { Figures } from "../../figures.js";
import { SPEC_GREEN_TRAJECTORY_RED } from "../../wording.js";
import type { Overview, Row } from "../data.js";
import { amount, button, h, words } from "./dom.js";
import { columnOf, matcherOf, TRAJECTORIES } from "./filter.js";
import { currentRoute, go, NO_SELECTION, type Route } from "./route.js";

const SPECS = ["green", "red", "unknown"];
const TONES: Record<string, string> = { green: "good", red: "bad", unwell: "warning", protected: "bad" };

export function overviewSection({ notices, figures, rows }: Overview): HTMLElement {
  return h(
    "section",
    { "aria-label": "Overview" },
    notices.length > 0 && h("div", { class: "notice" }, ...notices.map((notice) => h("p", {}, ...words(notice)))),
    h("div", { class: "cards" }, rows.length > 0 && grid(rows), figures && figureTable(figures)),
  );
}

export function markGridCell({ spec, trajectory }: Route): void {
  for (const cell of document.querySelectorAll<HTMLElement>(".grid button")) {
    cell.ariaPressed = String(cell.dataset.spec === spec && cell.dataset.trajectory === trajectory);
  }
}

function grid(rows: Row[]): HTMLElement {
  const cell = (spec: string, { key: trajectory, label }: (typeof TRAJECTORIES)[number]): HTMLElement => {
    const count = rows.filter(matcherOf({ spec, trajectory })).length;
    const name = `spec ${spec}, trajectory ${label}`;
    const toggle = (): void => {
      const route = currentRoute();
      const isOn = route.spec === spec && route.trajectory === trajectory;
      const cell = isOn ? { spec: undefined, trajectory: undefined } : { spec, trajectory };
      go({ ...NO_SELECTION, q: undefined, status: undefined, ...cell });
    };
    const attributes = {
      class: `${TONES[trajectory] ?? ""} ${name === SPEC_GREEN_TRAJECTORY_RED ? "unseen" : ""}`,
      disabled: count === 0 ? "" : undefined,
      "aria-label": `${name}: ${count}`,
      "data-spec": spec,
      "data-trajectory": trajectory,
    };
    return h("td", {}, button(attributes, toggle, amount(count)));
  };
  const shown = TRAJECTORIES.filter(({ key }) => key !== "protected" || rows.some((row) => columnOf(row) === key));
  const hasSpecs = rows.some(({ spec }) => spec !== "unknown");
  const table = h(
    "table",
    { class: "grid" },
    h("tr", {}, hasSpecs && h("th", {}, "trajectory →"), ...shown.map(({ label }) => h("th", { scope: "col" }, label))),
    ...(hasSpecs ? SPECS : ["unknown"]).map((spec) =>
      h("tr", {}, hasSpecs && h("th", { scope: "row" }, `spec ${spec}`), ...shown.map((column) => cell(spec, column))),
    ),
  );
  return h("div", { class: hasSpecs ? "card" : "card counts" }, table);
}

function figureTable({ rows: [header = [], ...body], caption }: Figures): HTMLElement {
  const table = h(
    "table",
    { class: "figures" },
    h("tr", {}, ...header.map((name) => h("th", { scope: "col" }, name))),
    ...body.map(([label, ...values]) =>
      h("tr", {}, h("th", { scope: "row" }, label), ...values.map((value) => h("td", {}, value))),
    ),
  );
  return h("div", { class: "card" }, table, caption && h("p", { class: "muted small" }, caption));
}
