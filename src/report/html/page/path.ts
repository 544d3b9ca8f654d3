import { isStale } from "../../../model/trial.js";
import { stringifyJson } from "../../../util/json.js";
import { clip } from "../../../util/text.js";
import { type PathRow, sideBySide } from "../path-rows.js";
import type { PageStop } from "../path-stops.js";
import { callFields, callLine } from "./call.js";
import { amount, type Child, folded, h, paged, tag } from "./dom.js";
import { searchable } from "./filter.js";
import type { Shown } from "./trials.js";

const CONTEXT = 3;
const SHORTEST_FOLD = 6;
const FINDABLE_FROM = 20;
const ROWS_AT_FIRST = 100;

type Column = [name: "base" | "head", shown: Shown];

export function pathSection(base: Shown | undefined, head: Shown | undefined): Child {
  // The steps of such a trial may be incomplete, and a diff would show calls as dropped.
  const isCutShort = ({ trial }: Shown): boolean => Boolean(trial.error || trial.outage) || isStale(trial);
  const cutShort = [head, base].find((side) => side && isCutShort(side));
  const compared = head && cutShort ? undefined : base;
  const columns = Object.entries({ base: compared, head }).filter(([, shown]) => shown) as Column[];
  if (columns.every(([, { trial }]) => trial.turns.length === 0)) return undefined;

  const { rows, aligned } = sideBySide(compared?.trial, head?.trial, (head ?? base)?.scenario.turns.length);
  const divergence = rows.find(({ differs }) => differs);
  const isFault = (row: PathRow): boolean => columns.some(([name, shown]) => isBlamed(row[name], shown));
  const show = (row: PathRow): HTMLElement => rowElement(row, columns, row === divergence);
  const body = h("div", {});
  const fill = (term: string): void => {
    const found = term === "" ? rows : rows.filter((row) => columns.some(([name]) => mentions(row[name], term)));
    if (found.length === 0) body.replaceChildren(h("p", { class: "empty" }, term ? "No step matches." : "No calls."));
    else body.replaceChildren(term === "" ? aroundChanges(rows, isFault, show) : paged(found, show));
  };
  fill("");
  const find = h("input", { type: "search", placeholder: "Find in steps", "aria-label": "Find in steps" });
  find.addEventListener("input", () => fill(searchable(find.value.trim())));

  const titles = columns.map(([name, { label }]) => {
    const count = rows.filter((row) => row[name]?.call).length;
    const sign = !divergence ? "" : name === "base" ? "− " : "+ ";
    return h("div", {}, h("strong", {}, sign + label), ` ${amount(count)} ${count === 1 ? "call" : "calls"}`);
  });
  const isPair = columns.length === 2;
  const byName = isPair && columns.some(([, { trial }]) => trial.outline);
  const remarks = [
    isPair && !divergence && `The same ${byName ? "names and outcomes" : "calls"} as on ${base?.label}.`,
    byName && "An outline has no arguments, so none are compared.",
    !aligned && "The paths are too different to align, so they are compared step by step.",
    cutShort && `The trial${cutShort === base ? ` on ${base.label}` : ""} was cut short, so its path is not compared.`,
  ];
  return h(
    "section",
    {},
    h(
      "div",
      { class: "bar" },
      h("h3", {}, "Path"),
      h("span", { class: "muted" }, remarks.filter(Boolean).join(" ")),
      rows.length >= FINDABLE_FROM && find,
    ),
    h("div", { class: "path" }, h("div", { class: "pair titles" }, ...titles), body),
  );
}

function isBlamed(stop: PageStop | undefined, { blame }: Shown): boolean {
  return stop?.call ? blame.calls.has(stop.call) : stop?.turn !== undefined && blame.turns.has(stop.turn);
}

/** Long stretches with no change and no fault fold into a button. */
function aroundChanges(rows: PathRow[], isFault: (row: PathRow) => boolean, show: (row: PathRow) => Node): Node {
  const isNotable = (row: PathRow): boolean =>
    row.differs || isFault(row) || (row.head ?? row.base)?.abort !== undefined;
  if (!rows.some(isNotable)) return paged(rows, show);
  const stretches: { rows: PathRow[]; far: boolean }[] = [];
  let shown = 0;
  for (const [index, row] of rows.entries()) {
    // Once the page is full, only faults still stand out.
    const standsOut = shown < ROWS_AT_FIRST ? isNotable : isFault;
    const far = !rows.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(standsOut);
    if (!far) shown++;
    if (stretches.at(-1)?.far !== far) stretches.push({ rows: [], far });
    stretches.at(-1)?.rows.push(row);
  }
  const items = stretches.flatMap(({ rows, far }): (PathRow | PathRow[])[] =>
    far && rows.length >= SHORTEST_FOLD ? [rows] : rows,
  );
  const fold = (hidden: PathRow[]): Node => {
    const isSame = hidden.every(({ differs, base, head }) => !differs && base && head);
    return paged(hidden, show, { first: 0, noun: isSame ? "unchanged steps" : "more steps" });
  };
  return paged(items, (item) => (Array.isArray(item) ? fold(item) : show(item)), { first: 5 * ROWS_AT_FIRST });
}

function rowElement(row: PathRow, columns: Column[], isFirst: boolean): HTMLElement {
  const cells = columns.map(([name, shown]) => {
    const stop = row[name];
    if (stop === undefined) {
      const turn = (row.base ?? row.head)?.turn;
      return turn === undefined ? h("div", { class: "absent" }) : h("div", {}, `No turn ${turn + 1} (${shown.label})`);
    }
    const change = !row.differs ? `same ${name}` : name === "base" ? "removed" : "added";
    // A throw is a fault unless the fixture expects it.
    const isAbort = stop.abort && shown.trial.failures.some(({ check }) => check === "agent");
    const classes = `${change}${isAbort || isBlamed(stop, shown) ? " blamed" : ""}`;
    const other = row[name === "base" ? "head" : "base"];
    const content = stop.call ? callLine(stop.call, stop, other, shown.blame) : [headingLine(stop, shown)];
    return h("div", { class: classes, "data-column": name }, ...content);
  });
  const contents = (): Child[] =>
    columns.map(([name, { label, trial }]) => {
      const call = row[name]?.call;
      if (call === undefined) return h("div", { class: "absent" });
      return h("div", { "data-side": label }, ...callFields(call, trial.outline === true));
    });
  const line = columns.some(([name]) => row[name]?.call)
    ? folded(h("summary", { class: "pair" }, ...cells), () => [h("div", { class: "pair" }, ...contents())])
    : h("div", { class: "pair heading" }, ...cells);
  return isFirst ? h("div", { class: "divergence" }, h("p", {}, "First divergence"), line) : line;
}

function headingLine(stop: PageStop, shown: Shown): HTMLElement {
  const { name, abort } = stop;
  if (abort) return h("span", { class: "call" }, h("strong", {}, name), ` ${clip(abort.message.trim(), 200)}`);
  return h("span", { class: "call" }, `${name} `, isBlamed(stop, shown) && tag("✗ failed", "fault"));
}

function mentions(stop: PageStop | undefined, term: string): boolean {
  if (stop?.call === undefined) return false;
  const { call, name, args, outcome } = stop;
  const reply = call.kind === "tool" ? call.result : call.text;
  const replyText = typeof reply === "string" || reply === undefined ? reply : stringifyJson(reply);
  return searchable([name, args, replyText, call.error, call.agent, outcome].join(" ")).includes(term);
}
