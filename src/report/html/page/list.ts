import { clip } from "../../../util/text.js";
import { MARKS } from "../../paint.js";
import { STATUS_WORDS } from "../../wording.js";
import type { Row } from "../data.js";
import { h } from "./dom.js";
import { go, NO_SELECTION, routeId } from "./route.js";

const ROW_HEIGHT = 52;
const SPARE_ROWS = 5;
const STRIDES: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

export function factsOf({ status, labels, spec, score }: Row): string[] {
  const facts = [STATUS_WORDS[status], ...labels, ...(spec === "unknown" ? [] : [`spec ${spec}`])];
  return [...new Set(facts), ...(score ? [score] : [])];
}

/** The fixtures that match the filter. Only the rows in view are in the document. */
export class FixtureList {
  private readonly canvas = h("div", { class: "canvas" });
  readonly element = h("div", { class: "list", role: "listbox", tabindex: "0", "aria-label": "Fixtures" }, this.canvas);
  private rows: Row[] = [];
  private selected = -1;

  constructor() {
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
    this.canvas.style.height = `${rows.length * ROW_HEIGHT}px`;
    const top = Math.max(0, this.selected) * ROW_HEIGHT;
    const { scrollTop, clientHeight } = this.element;
    this.element.scrollTop = Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight));
    this.element.setAttribute("aria-activedescendant", `row-${this.selected}`);
    this.draw();
  }

  move(stride: number): void {
    this.selected = Math.max(0, Math.min(this.rows.length - 1, this.selected + stride));
    const row = this.rows[this.selected];
    if (row) go({ ...NO_SELECTION, fixture: routeId(row.id) }, true);
  }

  private draw(): void {
    const first = Math.max(0, Math.floor(this.element.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const visible = this.rows.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
    this.canvas.replaceChildren(...visible.map((row, offset) => this.option(row, first + offset)));
  }

  private option(row: Row, position: number): HTMLElement {
    const attributes = {
      id: `row-${position}`,
      class: row.tone,
      role: "option",
      "aria-selected": String(position === this.selected),
      "aria-posinset": String(position + 1),
      "aria-setsize": String(this.rows.length),
    };
    const option = h(
      "div",
      attributes,
      h("span", { class: "mark", "aria-hidden": "true" }, MARKS[row.tone]),
      h("strong", {}, clip(row.id, 200)),
      h("span", { class: "muted small" }, factsOf(row).join(" · ")),
    );
    Object.assign(option.style, { top: `${position * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
    option.addEventListener("click", () => go({ ...NO_SELECTION, fixture: routeId(row.id) }));
    return option;
  }
}
