import { type Comparison, type FixtureComparison, isLoosened } from "../model/comparison.js";
import type { Prose } from "../util/prose.js";
import { clip } from "../util/text.js";
import { entriesByCause } from "./by-cause.js";
import type { ReportContext } from "./context.js";
import { type Figures, figuresOf } from "./figures.js";
import { groupsOf, isProblem, SUITE_CHANGES_TITLE, tallyOfRest } from "./groups.js";
import { type JudgeReport, judgeReportOf } from "./judge.js";
import { details, fenced, inline, link, sizeOf } from "./markdown.js";
import { briefEntry, type Page } from "./markdown-entry.js";
import { fitEntries } from "./markdown-fit.js";
import { outputLines } from "./safe-text.js";
import {
  baseLabelOf,
  COULD_NOT_EVALUATE,
  headlineOf,
  otherNoticesOf,
  provenanceOf,
  replayFacts,
  type Tone,
} from "./wording.js";

// Sizes are in UTF-8 bytes, which are never fewer than characters. The comment leaves room for its hidden marker.
const COMMENT = { size: 65_536 - 300, fullEntries: 10, complete: false, lineBreak: "\n" };
// Unlike a comment, a summary joins lines that have no hard break between them.
const SUMMARY = { size: 1_000_000, fullEntries: 200, complete: true, lineBreak: "  \n" };
/** For what stands between the lists: their titles, and the counts of what they leave out. */
const JOINERY = 1000;

const ICONS: Record<Tone, string> = { good: "✅", warning: "⚠️", bad: "❌" };

export function renderComment(comparison: Comparison, context: ReportContext): string {
  return render(comparison, context, COMMENT);
}

/** The job summary: the comment with more room, a table of figures even for a clean run, and every passing fixture. */
export function renderSummary(comparison: Comparison, context: ReportContext): string {
  return render(comparison, context, SUMMARY);
}

/** For a run that ended before it had any result. */
export function renderErrorComment(message: string, context: ReportContext): string {
  return joinBlocks([
    heading({ tone: "bad", text: COULD_NOT_EVALUATE }, context),
    fenced("text", outputLines(message, { first: 20, last: 30, width: 1000 })),
    footer(["The check fails until this is mended"], context),
  ]);
}

function render(comparison: Comparison, context: ReportContext, medium: typeof COMMENT): string {
  const page: Page = { comparison, context, lineBreak: medium.lineBreak };
  const groups = groupsOf(comparison);
  const { suiteChanges, remarks, quiet } = groups;
  const problems = comparison.fixtures.filter(isProblem);
  const isClean = !medium.complete && problems.length + suiteChanges.length + remarks.length === 0;
  const top = heading(headlineOf(comparison), context);
  const figures = (isClean ? smallPrint : table)(figuresOf(comparison, baseLabelOf(comparison, context)));
  const bottom = footer([...replayFacts(comparison), ...provenanceOf(comparison, context)], context);

  const where = medium.complete ? "in the stored run" : "in the job summary";
  let room = medium.size - sizeOf(top + figures + bottom) - JOINERY;
  /** As many leading items as fit in a share of the room that is left. */
  const take = <Item>(items: Item[], share: number, show: (item: Item) => string): string[] => {
    const floor = room * (1 - share);
    const shown: string[] = [];
    for (const item of items) {
      const text = show(item);
      const size = sizeOf(text) + 2;
      if (room - size < floor) break;
      room -= size;
      shown.push(text);
    }
    return shown;
  };
  const list = <Item>(items: Item[], share: number, show: (item: Item) => string, gap: string): string => {
    const shown = take(items, share, show);
    const omitted = items.length - shown.length;
    return [shown.join(gap), omitted > 0 && `… and ${omitted} more, ${where}.`].filter(Boolean).join("\n\n");
  };
  const briefly = (fixtures: FixtureComparison[], share: number): string =>
    list(fixtures, share, (fixture) => briefEntry(fixture, page), "\n");
  const fully = (fixtures: FixtureComparison[]): string => {
    const text = fitEntries(entriesByCause(fixtures), page, { ...medium, size: room * 0.9, where });
    room -= sizeOf(text);
    return text;
  };

  const judgeSection = ({ warns, headline, concerns, approvals }: JudgeReport): string => {
    const [title = ""] = take([headline], 1, (text) => `${warns ? `${ICONS.warning} ` : ""}${inline(text)}`);
    const bullets = (lines: Prose[], share: number): string => list(lines, share, (line) => `- ${inline(line)}`, "\n");
    const [open, folded] = [bullets(concerns, 0.5), bullets(approvals, 0.3)];
    return joinBlocks([title, open, folded && details("Reasoning on the rubrics that were met", folded)]).trimEnd();
  };

  // Notices and suite changes get their room first, so that no number of failures can push them out.
  const likely = list(comparison.likelyCauses ?? [], 0.15, (cause) => `🔎 ${inline(cause)}`, "\n\n");
  const notices = list(otherNoticesOf(comparison), 0.2, (notice) => `> ${inline(notice)}`, "\n>\n");
  const changes = briefly(suiteChanges, problems.length > 0 ? 0.4 : 0.9);
  // A new wrong write or a loosening is never folded away, even where it does not block.
  const staysOpen = (fixture: FixtureComparison): boolean => Boolean(fixture.newWrongWrites) || isLoosened(fixture);
  const failures = fully([...problems, ...remarks.filter(staysOpen)]);
  const folded = remarks.filter((fixture) => !staysOpen(fixture));
  const judge = judgeReportOf(comparison);
  const judged = judge ? judgeSection(judge) : "";
  const rest = joinBlocks([fully(folded), medium.complete ? briefly(quiet, 1) : ""]).trimEnd();
  const tally = tallyOfRest({ ...groups, remarks: folded }, comparison);
  return joinBlocks([
    top,
    likely,
    notices,
    failures,
    changes && `#### ${SUITE_CHANGES_TITLE}\n\n${changes}`,
    judged,
    figures,
    isClean ? "" : rest ? details(tally, rest) : tally,
    bottom,
  ]);
}

function heading({ tone, text }: { tone: Tone; text: string }, { name }: ReportContext): string {
  return `### ${ICONS[tone]} ${name ? `${inline([clip(name, 100)])}: ` : ""}${text}`;
}

function footer(facts: string[], { reportUrl }: ReportContext): string {
  const parts = [...facts.map((fact) => inline([fact])), ...(reportUrl ? [link("full report", reportUrl)] : [])];
  return `<sub>${parts.join(" · ")}</sub>`;
}

function table(figures: Figures | undefined): string {
  if (figures === undefined) return "";
  const [header = [], ...body] = figures.rows;
  const row = (cells: string[]): string => `|${cells.map((cell) => (cell ? ` ${inline([cell])} |` : " |")).join("")}`;
  const rows = [row(header), `|---|${"--:|".repeat(header.length - 1)}`, ...body.map(row)];
  return [...rows, ...(figures.caption ? ["", figures.caption] : [])].join("\n");
}

/** The figures on one line: "Success 100% → 100% · Tool calls 61 → 64". */
function smallPrint(figures: Figures | undefined): string {
  if (figures === undefined) return "";
  const facts = figures.rows.slice(1).map(([label, ...values]) => `${label} ${values.join(" → ")}`);
  return `<sub>${inline([[...facts, ...(figures.caption ? [figures.caption] : [])].join(" · ")])}</sub>`;
}

function joinBlocks(blocks: string[]): string {
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
