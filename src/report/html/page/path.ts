import { type Call, groupOverlapping, isCall } from "../../../model/trajectory.js";
import { isStale, type Trial } from "../../../model/trial.js";
import { stringifyJson } from "../../../util/json.js";
import { clip, plural } from "../../../util/text.js";
import { argsBeside, type Stop } from "../../path.js";
import { duration } from "../../wording.js";
import { onePath, type PathRow, type PathRows, sideBySide } from "../path-rows.js";
import { amount, type Child, field, folded, h, paged, valueBlock } from "./dom.js";
import { searchable } from "./filter.js";

const CONTEXT = 3;
const SHORTEST_FOLD = 6;
const FINDABLE_FROM = 20;

type SideName = "base" | "head";
/** A call's number in its turn, as failures give it, and whether it was made together with others. */
type Places = Map<Call, { number: number; together: boolean }>;

export function pathSection(baseLabel: string, base: Trial | undefined, head: Trial | undefined): Child {
  // The steps of such a trial may be incomplete, and a diff would show calls as dropped.
  const isCutShort = head !== undefined && (head.error !== undefined || isStale(head));
  let path: PathRows;
  let sides: SideName[];
  if (base && head && !isCutShort) [path, sides] = [sideBySide(base, head), ["base", "head"]];
  else if (head) [path, sides] = [onePath("head", head), ["head"]];
  else if (base) [path, sides] = [onePath("base", base), ["base"]];
  else return undefined;

  const { rows, aligned } = path;
  const places = placesOf([base, head]);
  const divergence = rows.find(({ differs }) => differs);
  const show = (row: PathRow): HTMLElement => rowElement(row, sides, places, row === divergence, baseLabel);
  const body = h("div", {});
  const fill = (term: string): void => {
    const found = term === "" ? rows : rows.filter((row) => sides.some((side) => mentions(row[side], term)));
    if (found.length === 0) body.replaceChildren(h("p", { class: "empty" }, term ? "No step matches." : "No calls."));
    else body.replaceChildren(term === "" && divergence ? aroundChanges(rows, show) : paged(found, show));
  };
  fill("");
  const find = h("input", { type: "search", placeholder: "Find in steps", "aria-label": "Find in steps" });
  find.addEventListener("input", () => fill(searchable(find.value.trim())));

  const titles = sides.map((side) => {
    const count = rows.filter((row) => row[side]?.call).length;
    const label = side === "base" ? `${divergence ? "− " : ""}${baseLabel}` : `${divergence ? "+ " : ""}here`;
    return h("div", {}, h("strong", {}, label), ` ${amount(count)} ${count === 1 ? "call" : "calls"}`);
  });
  const remarks = [
    sides.length === 2 && !divergence && `The same calls as on ${baseLabel}.`,
    !aligned && "The paths are too different to align, so they are compared step by step.",
    isCutShort && "The trial was cut short, so its path is not compared.",
  ];
  return h(
    "section",
    {},
    h(
      "div",
      { class: "bar" },
      h("h3", {}, "Path"),
      h("span", { class: "muted" }, ...remarks),
      rows.length >= FINDABLE_FROM && find,
    ),
    h("div", { class: "path" }, h("div", { class: "pair titles" }, ...titles), body),
  );
}

/** Long stretches with no change fold into a button. */
function aroundChanges(rows: PathRow[], show: (row: PathRow) => Node): Node {
  const stretches: { rows: PathRow[]; far: boolean }[] = [];
  for (const [index, row] of rows.entries()) {
    const far = !rows.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(({ differs }) => differs);
    if (stretches.at(-1)?.far !== far) stretches.push({ rows: [], far });
    stretches.at(-1)?.rows.push(row);
  }
  const items = stretches.flatMap(({ rows, far }): (PathRow | PathRow[])[] =>
    far && rows.length >= SHORTEST_FOLD ? [rows] : rows,
  );
  return paged(items, (item) =>
    Array.isArray(item) ? paged(item, show, { first: 0, noun: "unchanged steps" }) : show(item),
  );
}

function rowElement(row: PathRow, sides: SideName[], places: Places, isFirst: boolean, baseLabel: string): HTMLElement {
  const classOf = (side: SideName): string =>
    row[side] === undefined ? "absent" : !row.differs ? `same ${side}` : side === "base" ? "removed" : "added";
  const cells = sides.map((side) =>
    h("div", { class: classOf(side) }, ...stopLine(row[side], row[side === "base" ? "head" : "base"], places)),
  );
  const contents = (): Child[] =>
    sides.map((side) => {
      const call = row[side]?.call;
      if (call === undefined) return h("div", { class: "absent" });
      return h("div", { "data-side": side === "base" ? baseLabel : "here" }, ...callFields(call));
    });
  const line = sides.some((side) => row[side]?.call)
    ? folded(h("summary", { class: "pair" }, ...cells), () => [h("div", { class: "pair" }, ...contents())])
    : h("div", { class: "pair heading" }, ...cells);
  return isFirst ? h("div", { class: "divergence" }, h("p", {}, "First divergence"), line) : line;
}

function stopLine(stop: Stop | undefined, other: Stop | undefined, places: Places): Child[] {
  if (stop?.call === undefined) return [stop?.name];
  const { call, name, args, origin, outcome } = stop;
  const place = places.get(call);
  return [
    h("span", { class: "number" }, String(place?.number)),
    h(
      "span",
      { class: "call" },
      h("strong", {}, clip(name, 100)),
      " ",
      origin && h("span", { class: "muted" }, `${origin} `),
      outcome && h("span", { class: "failed" }, `${outcome} `),
      h("span", { class: "muted" }, argsBeside(args, other?.args ?? "")),
    ),
    place?.together && h("span", { class: "tag", title: "Made together with the calls beside it" }, "together"),
    call.seconds !== undefined && h("span", { class: "muted time" }, duration(call.seconds)),
  ];
}

function callFields(call: Call): Child[] {
  const malformed = call.kind === "tool" ? call.rawArgs : undefined;
  const reply = call.kind === "tool" ? call.result : call.text;
  const args = malformed ?? call.args;
  return [
    field(
      malformed === undefined ? "Arguments" : "Malformed arguments",
      args === undefined ? h("p", { class: "muted" }, "Not recorded.") : valueBlock(args),
    ),
    reply !== undefined && field(call.kind === "tool" ? "Result" : "Reply", valueBlock(reply)),
    call.error !== undefined && field("Error", valueBlock(call.error)),
    call.kind === "model" && call.usage && h("p", { class: "muted" }, plural(call.usage.totalTokens, "token")),
  ];
}

function mentions(stop: Stop | undefined, term: string): boolean {
  if (stop?.call === undefined) return false;
  const { call, name, args } = stop;
  const reply = call.kind === "tool" ? call.result : call.text;
  const replyText = typeof reply === "string" || reply === undefined ? reply : stringifyJson(reply);
  return searchable([name, args, replyText, call.error].join(" ")).includes(term);
}

function placesOf(trials: (Trial | undefined)[]): Places {
  const places: Places = new Map();
  for (const turn of trials.flatMap((trial) => trial?.turns ?? [])) {
    for (const { steps } of turn.repeat ? [turn, turn.repeat] : [turn]) {
      let number = 0;
      for (const group of groupOverlapping(steps.filter(isCall))) {
        for (const call of group) places.set(call, { number: ++number, together: group.length > 1 });
      }
    }
  }
  return places;
}
