import type { Comparison } from "../model/comparison.js";
import { plainText } from "../util/prose.js";
import { plural } from "../util/text.js";
import type { ReportContext, TerminalOptions } from "./context.js";
import { nextStep } from "./entry.js";
import { groupsOf } from "./groups.js";
import { MARKS, painter, screenBlocks } from "./paint.js";
import { printable } from "./safe-text.js";
import { ruleTallies } from "./traces.js";
import { headlineOf, sentence } from "./wording.js";

const SHOWN = 5;
const BAR_WIDTH = 24;

/** Failures by rule, with the first few traces of each. */
export function renderTraces(comparison: Comparison, context: ReportContext, options: TerminalOptions): string {
  const { paint, say } = painter(options);
  const some = <Item>(items: readonly Item[], show: (item: Item) => string[]): string[] =>
    [
      ...items.slice(0, SHOWN).flatMap(show),
      ...(items.length > SHOWN ? [paint("dim", `… and ${items.length - SHOWN} more, in --json or --html`)] : []),
    ].map((line) => `  ${line}`);
  const tallies = ruleTallies(comparison);
  const isDecided = comparison.verdict !== "error";
  const rules = tallies.map(({ rule, broken }) => {
    const tone = broken.length > 0 ? "bad" : isDecided ? "good" : "warning";
    const count = broken.length > 0 ? `broken by ${plural(broken.length, "trace")}` : "not seen broken";
    const title = `${paint(tone, MARKS[tone])} ${paint("bold", say([rule]))} ${paint("dim", `· ${count}`)}`;
    return [title, ...some(broken, ({ trace, message }) => [say([trace.id]), `  ${say(sentence(message))}`])];
  });
  const { problems, sameError } = groupsOf(comparison);
  const errors = some(
    problems.filter(({ status }) => status === "error"),
    (trace) => [
      say([trace.id]),
      ...[trace.head?.example?.error, sameError.get(trace)].flatMap((text) => (text ? `  ${say(sentence(text))}` : [])),
    ],
  );
  const first = tallies[0]?.broken[0]?.trace.id;
  const { tone, text } = headlineOf(comparison);
  return screenBlocks([
    ...rules,
    errors.length > 0 ? [`${paint("bad", MARKS.bad)} ${paint("bold", "Not evaluated")}`, ...errors] : [],
    [...comparison.errors, ...comparison.notes].map(say),
    first === undefined ? [] : [printable(plainText(nextStep(first, comparison, context.cli)))],
    [paint(tone, `${MARKS[tone]} ${text}`)],
  ]);
}

export function renderBar(traces: number, share: number): string {
  const bar = "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  return `${bar} ${Math.floor(share * 100)}% · ${plural(traces, "trace")}`;
}
