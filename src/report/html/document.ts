import type { Comparison } from "../../model/comparison.js";
import { outlineOf } from "../../model/outline.js";
import { shardName } from "../../model/shard.js";
import { roomAfter, stringifyJson } from "../../util/json.js";
import { LIMITS } from "../../util/limits.js";
import { without } from "../../util/shape.js";
import type { ReportContext } from "../context.js";
import { MARKS } from "../paint.js";
import { outputLines, printable } from "../safe-text.js";
import { COULD_NOT_EVALUATE, headlineOf, provenanceOf, replayFacts, specFacts, type Tone } from "../wording.js";
import { collect } from "./collect.js";
import { batchId, type Detail, OVERVIEW_ID, type SideDetail } from "./data.js";

/** What a pure stage cannot get for itself. */
export interface PageKit {
  script: string;
  style: string;
  /** In base64. */
  sha256(text: string): string;
  /** Gzipped, in base64, which no text can break out of. */
  pack(text: string): string;
}

export function renderHtml(comparison: Comparison, context: ReportContext, kit: PageKit): string {
  const { overview, batches } = collect(comparison, context);
  const { tone, text } = headlineOf(comparison);
  const { shard } = comparison.head;
  const facts = [
    ...(shard ? [`only shard ${shardName(shard)}`] : []),
    ...provenanceOf(comparison, context),
    ...replayFacts(comparison),
    ...specFacts(comparison),
  ];
  const data = (id: string, value: unknown): string =>
    `<script type="application/gzip" id="${id}">${kit.pack(stringifyJson(value))}</script>`;
  // The most important fixtures come first, and keep their values.
  let room: number = LIMITS.pageBytes;
  const fitted = (detail: Detail): Detail => {
    if (room >= 0) room = roomAfter(detail, room);
    return room >= 0 ? detail : { ...detail, head: outlined(detail.head), base: outlined(detail.base) };
  };
  return documentOf({ tone, text: context.name ? `${context.name}: ${text}` : text }, facts, kit, [
    '<main><p class="muted">The details need JavaScript. If they do not appear, save this file and open it.</p></main>',
    data(OVERVIEW_ID, overview),
    ...batches.map((batch, index) => data(batchId(index), batch.map(fitted))),
    `<script>${kit.script}</script>`,
  ]);
}

function outlined(side: SideDetail | undefined): SideDetail | undefined {
  if (side === undefined) return undefined;
  const turns = side.scenario.turns.map((turn) => without(turn, ["mocks"]));
  const scenario = { ...without(side.scenario, ["state", "mocks"]), turns };
  return { ...side, scenario, isPartial: true, trials: side.trials.map(outlineOf) };
}

/** For a run that ended before it had any result. */
export function renderErrorHtml(message: string, kit: PageKit): string {
  const body = `<main><pre>${outputLines(message).map(htmlText).join("\n")}</pre></main>`;
  return documentOf({ tone: "bad", text: COULD_NOT_EVALUATE }, ["The check fails until this is mended"], kit, [body]);
}

function documentOf(headline: { tone: Tone; text: string }, facts: string[], kit: PageKit, body: string[]): string {
  const { tone, text } = headline;
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${kit.sha256(kit.script)}'`,
    `style-src 'sha256-${kit.sha256(kit.style)}'`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return [
    "<!doctype html>",
    '<html lang="en">',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="referrer" content="no-referrer">',
    `<title>${htmlText(text)} · trajectory-eval</title>`,
    `<style>${kit.style}</style>`,
    `<header class="${tone}"><span class="mark" aria-hidden="true">${MARKS[tone]}</span>`,
    `<div><h1>${htmlText(text)}</h1><p class="muted">${facts.map(htmlText).join(" · ")}</p></div></header>`,
    ...body,
    "</html>\n",
  ].join("\n");
}

function htmlText(line: string): string {
  return printable(line).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
