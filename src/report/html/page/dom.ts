// All text reaches the page as text nodes, through this file. The page's policy forbids markup from strings.
import { stringifyJson } from "../../../util/json.js";
import type { Prose } from "../../../util/prose.js";
import { clip } from "../../../util/text.js";
import { MARKS } from "../../paint.js";
import { outputLines, printable } from "../../safe-text.js";
import type { Tone } from "../../wording.js";
import { clippedOf } from "../clipped.js";

export type Child = Node | string | false | undefined;

const TEXT_AT_FIRST = 4000;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  name: Tag,
  attributes: Record<string, string | undefined>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(key, value);
  for (const child of children) if (child) element.append(typeof child === "string" ? printable(child) : child);
  return element;
}

export function button(
  attributes: Record<string, string | undefined>,
  act: () => void,
  ...label: Child[]
): HTMLElement {
  const element = h("button", { type: "button", ...attributes }, ...label);
  element.addEventListener("click", act);
  return element;
}

export function words(message: Prose): Child[] {
  return message.map((part) => (typeof part === "string" ? part.replace(/\s+/g, " ") : h("code", {}, part.code)));
}

export function amount(count: number): string {
  return count.toLocaleString("en");
}

/** A value in full: text as it is, and anything else as indented JSON. */
export function valueBlock(value: unknown): HTMLElement {
  const clipped = clippedOf(value);
  const source = typeof value === "string" && value.trim() !== "" ? value : stringifyJson(value, 2);
  const text = outputLines(clipped ? `${clipped.kept}…` : source).join("\n");
  const block = h("pre", {});
  const isLong = text.length > TEXT_AT_FIRST + 1;
  block.textContent = isLong ? clip(text, TEXT_AT_FIRST) : text;
  const showAll = (): void => {
    block.textContent = text;
    more.remove();
  };
  const label = clipped ? "Show all that was kept" : `Show all ${amount(text.length)} characters`;
  const more = button({ class: "more" }, showAll, label);
  const loss =
    clipped &&
    `Clipped when stored: only the first ${amount(clipped.kept.length)} of ${amount(clipped.length)} characters were kept.`;
  return h("div", { class: "value" }, block, isLong && more, loss && remark(loss));
}

/** Says what the page cannot show. */
export function remark(text: string): HTMLElement {
  return h("p", { class: "remark" }, text);
}

export function mark(tone: Tone): HTMLElement {
  return h("span", { class: `mark ${tone}`, "aria-hidden": "true" }, MARKS[tone]);
}

export function tag(text: string, tone = ""): HTMLElement {
  return h("span", { class: `tag ${tone}` }, text);
}

export function field(label: string, content: Child): HTMLElement {
  return h("div", { class: "field" }, h("h4", {}, label), content);
}

/** A section whose content is built when it is first opened. */
export function folded(summary: HTMLElement, content: () => Child[], open = false): HTMLDetailsElement {
  const element = h("details", {}, summary);
  const fill = (): void => {
    if (element.open && element.childElementCount === 1) element.append(h("div", { class: "unfolded" }, ...content()));
  };
  element.addEventListener("toggle", fill);
  element.open = open;
  fill();
  return element;
}

/** The first items, and a button that shows more. */
export function paged<Item>(
  items: readonly Item[],
  show: (item: Item) => Node,
  { first = 100, noun = "more" } = {},
): DocumentFragment {
  const fragment = document.createDocumentFragment();
  fragment.append(...items.slice(0, first).map(show));
  if (items.length <= first) return fragment;
  const reveal = (): void => {
    const next = paged(items.slice(first), show, { noun });
    // The button goes, and the keyboard's place must not go with it.
    const target = next.querySelector<HTMLElement>("summary, button");
    more.replaceWith(next);
    target?.focus({ preventScroll: true });
  };
  const more = button({ class: "more" }, reveal, `… ${amount(items.length - first)} ${noun}`);
  fragment.append(more);
  return fragment;
}
