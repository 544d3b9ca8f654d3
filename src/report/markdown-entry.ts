import type { Comparison, FixtureComparison } from "../model/comparison.js";
import type { SpecState } from "../model/run.js";
import type { Prose } from "../util/prose.js";
import type { ReportContext } from "./context.js";
import {
  acceptStep,
  evidenceOf,
  labelsOf,
  nextStep,
  placeOf,
  reasonsOf,
  scoreOf,
  urlOf,
  wrongWritesOf,
} from "./entry.js";
import { whatItSees } from "./group-entry.js";
import { details, fenced, inline, link } from "./markdown.js";
import { pathText } from "./path.js";
import { baseLabelOf } from "./wording.js";

const SPEC_LIGHTS: Record<SpecState, string> = { green: "🟢", red: "🔴", unknown: "unknown" };

export interface Page {
  comparison: Comparison;
  context: ReportContext;
  /** Ends a line within a paragraph. */
  lineBreak: string;
}

/** A fixture with all its evidence. */
export function fullEntry(fixture: FixtureComparison, page: Page): string {
  const { comparison, context } = page;
  const { failed, stale } = evidenceOf(fixture, baseLabelOf(comparison, context));
  const steps = failed
    ? [nextStep(fixture.id, comparison, context.cli, stale), acceptStep(fixture, comparison, context.cli)]
    : [];
  const reasons = [...reasonsOf(fixture), ...whatItSees([fixture], comparison)];
  return withEvidence(
    fixture,
    page,
    reasons,
    steps.flatMap((step) => (step ? inline(step) : [])),
  );
}

/** The fixture's title, these reasons, its path and log, and the lines that end the entry. */
export function withEvidence(fixture: FixtureComparison, page: Page, sentences: Prose[], ending: string[]): string {
  const { comparison, context, lineBreak } = page;
  const { path, log } = evidenceOf(fixture, baseLabelOf(comparison, context));
  const reasons = sentences.map(inline);
  let text = titleOf(fixture, page);
  if (reasons.length === 1) text += `${lineBreak}${reasons[0]}`;
  if (reasons.length > 1) text += `\n${reasons.map((reason) => `- ${reason}\n`).join("")}`;
  if (path?.caption) {
    text += `${reasons.length > 1 ? "\n" : lineBreak}${inline([path.caption])}`;
    text += `\n${fenced(
      "text",
      path.lines.map(({ text }) => text),
    )}`;
  } else if (path) text += `\n${fenced("diff", path.lines.map(pathText))}`;
  if (log) {
    const block = fenced("text", log);
    // Where nothing else explains the trial, the log must not be a click away.
    text = `${text.trimEnd()}\n\n${path ? details("The agent's log", block) : `The agent's log:\n${block}`}\n`;
  }
  if (ending.length > 0) text += `${path || log || reasons.length > 1 ? "\n" : lineBreak}${ending.join(lineBreak)}`;
  return text.trimEnd();
}

/** A fixture as one item of a list. */
export function briefEntry(fixture: FixtureComparison, page: Page, sentences = reasonsOf(fixture).slice(0, 2)): string {
  const reasons = sentences.map(inline).join(" ");
  return `- ${titleOf(fixture, page)}${reasons && ` · ${reasons}`}`;
}

function titleOf(fixture: FixtureComparison, { comparison, context }: Page): string {
  const place = placeOf(fixture, comparison);
  const score = scoreOf(fixture, baseLabelOf(comparison, context));
  const wrongWrites = wrongWritesOf(fixture, comparison);
  const hasSpec = fixture.spec !== "unknown" || fixture.head?.fixture.spec !== undefined;
  return [
    `**${inline([fixture.id]) || '""'}**`,
    wrongWrites && `🚨 **${inline(wrongWrites)}**`,
    ...labelsOf(fixture),
    place && link(inline([`${place.file}:${place.line}`]), urlOf(place, context)),
    score && hasSpec && `spec ${SPEC_LIGHTS[fixture.spec]}`,
    score && inline([score]),
  ]
    .filter(Boolean)
    .join(" · ");
}
