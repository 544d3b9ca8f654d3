import type { Comparison, FixtureComparison } from "../model/comparison.js";
import { type Prose, plainText } from "../util/prose.js";
import { type Entry, entriesByCause } from "./by-cause.js";
import type { ReportContext, TerminalOptions } from "./context.js";
import { acceptStep, evidenceOf, labelsOf, nextStep, placeOf, reasonsOf, scoreOf, wrongWritesOf } from "./entry.js";
import { type Figures, figuresOf } from "./figures.js";
import { asideOf, causesOf, commandsOf, countOf, factsOf, ownReasons, whatItSees } from "./group-entry.js";
import { groupsOf, isProblem, SUITE_CHANGES_TITLE, tallyOfRest } from "./groups.js";
import { type JudgeReport, judgeReportOf } from "./judge.js";
import { MARKS, type Painter, painter, screenBlocks } from "./paint.js";
import { pathText } from "./path.js";
import { printable } from "./safe-text.js";
import {
  baseLabelOf,
  diffCaption,
  headlineOf,
  otherNoticesOf,
  provenanceOf,
  replayFacts,
  specFacts,
  toneOf,
} from "./wording.js";

/** Up to this many fixtures with one cause each get their place and their own values. */
const MAX_TOLD = 4;
const MAX_ASIDES = 20;
const WIDTH = 110;

/** The verdict comes last, where the eye lands when a command ends. */
export function renderTerminal(comparison: Comparison, context: ReportContext, options: TerminalOptions): string {
  const brush = painter(options);
  const { paint, say } = brush;
  const baseLabel = baseLabelOf(comparison, context);
  const groups = groupsOf(comparison);

  const brief = (fixture: FixtureComparison, reasons = reasonsOf(fixture)): string[] => {
    const tone = toneOf(fixture, comparison);
    const place = placeOf(fixture, comparison);
    const score = scoreOf(fixture, baseLabel);
    const spec = score && fixture.spec !== "unknown" && `spec ${fixture.spec}`;
    const facts = [...labelsOf(fixture), place && `${place.file}:${place.line}`, spec, score].filter(Boolean);
    const wrongWrites = wrongWritesOf(fixture, comparison);
    return [
      `${paint(tone, MARKS[tone])} ${paint("bold", say([fixture.id]))} ${paint("dim", say([`· ${facts.join(" · ")}`]))}`,
      ...(wrongWrites ? [`  ${paint("bad", say([plainText(wrongWrites)]))}`] : []),
      ...reasons.map((reason) => `  ${say(reason)}`),
    ];
  };
  const withEvidence = (fixture: FixtureComparison, reasons: Prose[]): string[] => {
    const { path, log } = evidenceOf(fixture, baseLabel);
    const steps = path?.lines.map((line) =>
      line.mark === " " ? pathText(line) : paint(line.mark === "-" ? "bad" : "good", pathText(line)),
    );
    const evidence = [
      ...(steps ? [say([path?.caption ?? diffCaption(baseLabel)]), ...steps.map(indent)] : []),
      ...(log ? ["The agent's log:", ...log.map((line) => indent(paint("dim", `│ ${line}`)))] : []),
    ];
    return [...brief(fixture, reasons), ...evidence.map(indent)];
  };
  const lone = (fixture: FixtureComparison): string[] => {
    const { failed, stale } = evidenceOf(fixture, baseLabel);
    const steps = [
      failed && nextStep(fixture.id, comparison, context.cli, stale),
      acceptStep(fixture, comparison, context.cli),
    ];
    return [
      ...withEvidence(fixture, [...reasonsOf(fixture), ...whatItSees([fixture], comparison)]),
      ...steps.flatMap((step) => (step ? indent(printable(plainText(step))) : [])),
    ];
  };
  const full = (entry: Entry): string[] => {
    const { example, fixtures, others } = entry;
    if (fixtures.length === 1) return lone(example);
    const tone = toneOf(example, comparison);
    const [cause = [], ...causes] = causesOf(entry);
    const facts = factsOf(entry).map((fact) => ` · ${fact}`);
    const rest = fixtures.filter((fixture) => fixture !== example);
    const isFew = fixtures.length <= MAX_TOLD;
    const asides = others.slice(0, MAX_ASIDES).map((other) => say(asideOf(other)));
    if (others.length > MAX_ASIDES) asides.push(`… and ${others.length - MAX_ASIDES} more, in --json or --html`);
    const body = [
      ...[...causes, ...whatItSees(fixtures, comparison)].map(say),
      ...withEvidence(example, ownReasons(example, entry)),
      ...(isFew
        ? rest.flatMap((fixture) => brief(fixture, ownReasons(fixture, entry)))
        : [...wrapped(["Likewise:", ...rest.map(({ id }) => say([id]))]), ...asides]),
      ...commandsOf(entry, comparison, context.cli).map(({ label, command }) => printable(`${label}: ${command}`)),
    ];
    return [
      `${paint(tone, MARKS[tone])} ${paint("bold", `${countOf(entry)}:`)} ${say(cause)}${paint("dim", facts.join(""))}`,
      ...body.map(indent),
    ];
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
    ...entriesByCause(groups.remarks).map(full),
    changes.length > 0 ? [paint("bold", SUITE_CHANGES_TITLE), ...changes] : [],
    ...entriesByCause(comparison.fixtures.filter(isProblem)).map(full),
    table(figuresOf(comparison, baseLabel), brush),
    otherNoticesOf(comparison).map(say),
    (comparison.likelyCauses ?? []).map(say),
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

/** A label, and as many names on each line as fit. */
function wrapped([label = "", ...names]: string[]): string[] {
  const lines = [label];
  for (const [at, name] of names.entries()) {
    const word = at < names.length - 1 ? `${name},` : name;
    if (`${lines.at(-1)} ${word}`.length > WIDTH && at > 0) lines.push(indent(word));
    else lines.push(`${lines.pop()} ${word}`);
  }
  return lines;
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
