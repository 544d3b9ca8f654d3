import type { Comparison, FixtureComparison } from "../model/comparison.js";
import { type Prose, plainText } from "../util/prose.js";
import type { ReportContext, TerminalOptions } from "./context.js";
import { acceptStep, evidenceOf, labelsOf, nextStep, placeOf, reasonsOf, scoreOf, wrongWritesOf } from "./entry.js";
import { type Figures, figuresOf } from "./figures.js";
import { groupsOf, SUITE_CHANGES_TITLE, tallyOfRest } from "./groups.js";
import { type JudgeReport, judgeReportOf } from "./judge.js";
import { MARKS, type Painter, painter, screenBlocks } from "./paint.js";
import { pathText } from "./path.js";
import { printable } from "./safe-text.js";
import {
  baseLabelOf,
  diffCaption,
  headlineOf,
  noticesOf,
  provenanceOf,
  replayFacts,
  specFacts,
  toneOf,
} from "./wording.js";

/** The verdict comes last, where the eye lands when a command ends. */
export function renderTerminal(comparison: Comparison, context: ReportContext, options: TerminalOptions): string {
  const brush = painter(options);
  const { paint, say } = brush;
  const baseLabel = baseLabelOf(comparison, context);
  const groups = groupsOf(comparison);

  const brief = (fixture: FixtureComparison, addendum?: Prose): string[] => {
    const tone = toneOf(fixture, comparison);
    const place = placeOf(fixture, comparison);
    const score = scoreOf(fixture, baseLabel);
    const spec = score && fixture.spec !== "unknown" && `spec ${fixture.spec}`;
    const facts = [...labelsOf(fixture), place && `${place.file}:${place.line}`, spec, score].filter(Boolean);
    const wrongWrites = wrongWritesOf(fixture, comparison);
    const reasons = [...reasonsOf(fixture), ...(addendum ? [addendum] : [])];
    return [
      `${paint(tone, MARKS[tone])} ${paint("bold", say([fixture.id]))} ${paint("dim", say([`· ${facts.join(" · ")}`]))}`,
      ...(wrongWrites ? [`  ${paint("bad", say([plainText(wrongWrites)]))}`] : []),
      ...reasons.map((reason) => `  ${say(reason)}`),
    ];
  };
  const full = (fixture: FixtureComparison): string[] => {
    const { path, log, failed, stale } = evidenceOf(fixture, baseLabel);
    const steps = path?.lines.map((line) =>
      line.mark === " " ? pathText(line) : paint(line.mark === "-" ? "bad" : "good", pathText(line)),
    );
    const offer = acceptStep(fixture, comparison, context.cli);
    const evidence = [
      ...(steps ? [say([path?.caption ?? diffCaption(baseLabel)]), ...steps.map(indent)] : []),
      ...(log ? ["The agent's log:", ...log.map((line) => indent(paint("dim", `│ ${line}`)))] : []),
      ...(failed ? [printable(plainText(nextStep(fixture.id, comparison, context.cli, stale)))] : []),
      ...(offer ? [printable(plainText(offer))] : []),
    ];
    return [...brief(fixture, groups.sameError.get(fixture)), ...evidence.map(indent)];
  };

  const changes = groups.suiteChanges.flatMap((fixture) => brief(fixture));
  const unknownSpecs = groups.quiet.filter(
    (fixture) => fixture.change !== "edited" && !fixture.loosening && reasonsOf(fixture).length > 0,
  );
  const { tone, text } = headlineOf(comparison);
  const facts = [
    comparison.verdict === "pass" ? "" : tallyOfRest(groups, comparison),
    ...specFacts(comparison),
    ...replayFacts(comparison),
    ...(comparison.baseline.kind === "none" ? [] : provenanceOf(comparison, context)),
  ].filter(Boolean);
  const blocks = [
    unknownSpecs.flatMap((fixture) => brief(fixture)),
    judgeLines(judgeReportOf(comparison), brush),
    ...groups.remarks.map(full),
    changes.length > 0 ? [paint("bold", SUITE_CHANGES_TITLE), ...changes] : [],
    ...groups.problems.map(full),
    table(figuresOf(comparison, baseLabel), brush),
    noticesOf(comparison).map(say),
    [paint(tone, `${MARKS[tone]} ${text}`), ...(facts.length > 0 ? [paint("dim", say([facts.join(" · ")]))] : [])],
  ];
  return screenBlocks(blocks);
}

function judgeLines(judge: JudgeReport | undefined, { paint, say }: Painter): string[] {
  if (judge === undefined) return [];
  const tone = judge.warns ? "warning" : "good";
  return [
    `${paint(tone, MARKS[tone])} ${say(judge.headline)}`,
    ...[...judge.approvals, ...judge.concerns].map(say).map(indent),
  ];
}

function indent(line: string): string {
  return `  ${line}`;
}

function table(figures: Figures | undefined, { paint }: Painter): string[] {
  if (figures === undefined) return [];
  const rows = figures.rows.map((row) => row.map(printable));
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column)))).join("  "),
  );
  // A lone column needs no name.
  return [...lines.slice(rows[0]?.length === 2 ? 1 : 0), ...(figures.caption ? [paint("dim", figures.caption)] : [])];
}
