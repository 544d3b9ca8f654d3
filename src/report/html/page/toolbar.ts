import type { Row } from "../data.js";
import { amount, button, h } from "./dom.js";
import { tagsOf } from "./filter.js";
import { endGesture, go, NO_SELECTION, type Route } from "./route.js";

/** The search box, the status filter and the count of matches. */
export class Toolbar {
  readonly search = h("input", {
    type: "search",
    placeholder: "Search ids, tools, reasons",
    "aria-label": "Search fixtures",
  });
  private readonly status = h("select", { "aria-label": "Status" }, h("option", { value: "" }, "Any status"));
  private readonly count = h("span", { role: "status" });
  private readonly clear = button(
    { class: "link" },
    () => {
      this.search.value = "";
      go({ q: undefined, status: undefined, spec: undefined, trajectory: undefined });
    },
    "Clear filters",
  );
  readonly element = h(
    "div",
    { class: "toolbar" },
    this.search,
    this.status,
    h("p", { class: "muted small" }, this.count, this.clear),
  );

  constructor(
    private readonly rows: Row[],
    private readonly noun: string,
  ) {
    const counts = new Map<string, number>();
    for (const tag of rows.flatMap(tagsOf)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    for (const [tag, count] of counts) this.status.append(h("option", { value: tag }, `${tag} (${amount(count)})`));
    this.search.addEventListener("input", () => go({ ...NO_SELECTION, q: this.search.value }, "typing"));
    this.search.addEventListener("change", endGesture);
    this.status.addEventListener("change", () => go({ ...NO_SELECTION, status: this.status.value }));
  }

  show({ q = "", status = "", spec, trajectory }: Route, matches: number): void {
    // Setting it while the user types would move the caret, and end an input method's composition.
    if (this.search.value !== q) this.search.value = q;
    this.status.value = status;
    const isFiltered = Boolean(q || status || spec || trajectory);
    const total = `${amount(this.rows.length)} ${this.noun}${this.rows.length === 1 ? "" : "s"}`;
    this.count.textContent = isFiltered ? `${amount(matches)} of ${total}` : total;
    this.clear.hidden = !isFiltered;
  }
}
