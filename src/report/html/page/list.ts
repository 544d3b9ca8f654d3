import type { Row } from "../data.js";
import { type Child, h, mark } from "./dom.js";
import { standingOf } from "./filter.js";
import { historyStrip } from "./history.js";
import { go, NO_SELECTION, routeId } from "./route.js";

/** Of a row that has not been drawn yet. None is lower. */
const LEAST_HEIGHT = 52;
const SPARE_ROWS = 5;
const HISTORY_IN_ROW = 8;
const STRIDES: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

export function factsOf(row: Row): string[] {
  const { spec } = row;
  return [...standingOf(row), ...(spec === "unknown" ? [] : [`spec ${spec}`])];
}

/** The fixtures that match the filter. Only the rows in view are in the document, each as high as its whole id needs. */
export class FixtureList {
  private readonly canvas = h("div", { class: "canvas" });
  readonly element = h("div", { class: "list", role: "listbox", tabindex: "0", "aria-label": "Fixtures" }, this.canvas);
  private rows: Row[] = [];
  private selected = -1;
  private readonly heights = new Map<Row, number>();
  /** Where each row begins, and then where the last one ends. */
  private tops = [0];

  constructor(private readonly baseLabel: string) {
    this.element.addEventListener("scroll", () => this.draw());
    this.element.addEventListener("keydown", (event) => {
      const stride = STRIDES[event.key];
      if (stride === undefined) return;
      event.preventDefault();
      this.move(stride);
    });
    addEventListener("resize", () => this.draw());
  }

  show(rows: Row[], selected: Row | undefined): void {
    this.rows = rows;
    this.selected = selected ? rows.indexOf(selected) : -1;
    this.element.setAttribute("aria-activedescendant", `row-${this.selected}`);
    this.layOut();
    const position = Math.max(0, this.selected);
    // The first drawing finds the true heights of the rows around it.
    for (let pass = 0; pass < 2; pass++) {
      const [top = 0, bottom = 0] = this.tops.slice(position, position + 2);
      const { scrollTop, clientHeight } = this.element;
      // The list may reach past the window's end.
      const inSight = Math.min(clientHeight, innerHeight - this.element.getBoundingClientRect().top);
      this.element.scrollTop = Math.min(top, Math.max(scrollTop, bottom - inSight));
      this.draw();
    }
  }

  /** Scrolls the page too, where the list alone cannot bring the selection into sight. */
  reveal(): void {
    this.canvas.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
  }

  move(stride: number): void {
    const position = Math.max(0, Math.min(this.rows.length - 1, this.selected + stride));
    const row = this.rows[position];
    if (row === undefined || position === this.selected) return;
    this.selected = position;
    go({ ...NO_SELECTION, fixture: routeId(row.id) }, "stepping");
  }

  private layOut(): void {
    let end = 0;
    this.tops = [0];
    for (const row of this.rows) {
      end += this.heights.get(row) ?? LEAST_HEIGHT;
      this.tops.push(end);
    }
    this.canvas.style.height = `${end}px`;
  }

  private draw(): void {
    const { scrollTop } = this.element;
    const anchor = this.tops.findLastIndex((top) => top <= Math.max(0, scrollTop));
    const first = Math.max(0, anchor - SPARE_ROWS);
    const visible = this.rows.slice(first, anchor + Math.ceil(innerHeight / LEAST_HEIGHT) + SPARE_ROWS);
    const drawn = visible.map((row, offset) => ({ row, option: this.option(row, first + offset) }));
    this.canvas.replaceChildren(...drawn.map(({ option }) => option));
    const resized = drawn.filter(({ row, option }) => option.offsetHeight !== (this.heights.get(row) ?? LEAST_HEIGHT));
    for (const { row, option } of resized) this.heights.set(row, option.offsetHeight);
    const before = this.tops[anchor] ?? 0;
    if (resized.length > 0) this.layOut();
    for (const [offset, { option }] of drawn.entries()) option.style.top = `${this.tops[first + offset]}px`;
    // Rows above that turn out higher must not push away the one in view.
    const shift = (this.tops[anchor] ?? 0) - before;
    if (shift !== 0) this.element.scrollTop = scrollTop + shift;
  }

  /** It is named, or ticks beneath a failing fixture would read as its own. One trial is in the score already. */
  private history({ history }: Row): Child {
    if (history === undefined || history.outcomes.length < 2) return undefined;
    const name = h("span", { "aria-hidden": "true" }, history.ofBase ? `on ${this.baseLabel}` : "history");
    return h("span", { class: "muted small" }, historyStrip(history, this.baseLabel, HISTORY_IN_ROW), name);
  }

  private option(row: Row, position: number): HTMLElement {
    const attributes = {
      id: `row-${position}`,
      role: "option",
      "aria-selected": String(position === this.selected),
      "aria-posinset": String(position + 1),
      "aria-setsize": String(this.rows.length),
    };
    const option = h(
      "div",
      attributes,
      mark(row.tone),
      h("strong", {}, row.id),
      h("span", { class: "muted small" }, factsOf(row).join(" · ")),
      // That of a pass says nothing new.
      row.tone !== "good" && row.score && h("span", { class: "muted small" }, row.score),
      this.history(row),
    );
    option.addEventListener("click", () => go({ ...NO_SELECTION, fixture: routeId(row.id) }));
    return option;
  }
}
