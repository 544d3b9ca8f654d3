import type { Comparison, Metrics } from "../model/comparison.js";
import { matchesAny, percent } from "../util/text.js";
import { duration } from "./wording.js";

export interface Figures {
  /** The first row names the columns, and the first cell of each other row names the figure. */
  rows: string[][];
  /** Set when the figures leave something out. */
  caption?: string;
}

/** Nothing for a run that could not be evaluated, whose figures would mislead, nor for traces, which show no times. */
export function figuresOf(comparison: Comparison, baseLabel: string): Figures | undefined {
  const { verdict, shared, metrics, fixtures } = comparison;
  if (verdict === "error" || comparison.ofTraces) return undefined;
  const columns = shared ? [shared.base, shared.head] : [metrics];
  const sampled = fixtures.some((fixture) => fixture.sampled);
  const trials = Math.min(...columns.map(({ passHatK }) => passHatK.length));
  const row = (label: string, value: (metrics: Metrics) => number | undefined, format: (value: number) => string) => {
    const values = columns.map(value);
    if (values.every((item) => item === undefined)) return [];
    return [[label, ...values.map((item) => (item === undefined ? "unknown" : format(item)))]];
  };
  const rows = [
    ["", ...(shared ? [baseLabel] : []), "here"],
    ["Success", ...columns.map((side) => (sampled ? withInterval(side) : percent(side.successRate)))],
    ...(trials > 1
      ? row(`${trials === 2 ? "Both" : `All ${trials}`} trials pass`, (side) => side.passHatK[trials - 1], percent)
      : []),
    ...(trials > 1
      ? row(
          trials === 2 ? "Either trial passes" : `Any of ${trials} trials passes`,
          (side) => side.passAtK[trials - 1],
          percent,
        )
      : []),
    ...row("Tool calls", (side) => side.toolCalls, amount),
    ...row("Tokens", (side) => side.tokens, amount),
    ...row("Time", (side) => side.seconds, duration),
    ...row("Wrong writes", (side) => side.wrongWrites, amount),
  ];
  const ran = fixtures.filter(({ head, base }) => head?.example ?? base?.example).length;
  const wroteOnRetry = fixtures.some(
    ({ newWrongWrites, head }) => newWrongWrites && head?.example && head.example.index >= head.fixture.planned,
  );
  const captions = [
    sampled && "Brackets give the 95% interval.",
    sampled &&
      shared &&
      verdict === "pass" &&
      "Figures vary from run to run, and the trials show no drop beyond chance.",
    shared &&
      shared.fixtures < ran &&
      `Figures cover the ${shared.fixtures === 1 ? "one fixture" : `${shared.fixtures} fixtures`} that both runs share.`,
    wroteOnRetry && `Wrong writes made in ${sampled ? "extra trials" : "retries"} are not in the figures.`,
    madeUncountedWrite(comparison) && "Wrong writes are counted only where a fixture lists its writes.",
  ];
  return { rows, caption: captions.filter(Boolean).join(" ") || undefined };
}

/** A forbidden write beside a count of none would read as a contradiction. */
function madeUncountedWrite({ fixtures, head: { settings } }: Comparison): boolean {
  return fixtures.some(({ head }) => {
    const failures = head?.example?.failures ?? [];
    const forbidden = failures.some(
      ({ check, subject = "" }) => check === "never" && matchesAny(settings.writes, subject),
    );
    return forbidden && !failures.some(({ wrongWrites }) => wrongWrites);
  });
}

function withInterval({ successRate, successInterval }: Metrics): string {
  return `${percent(successRate)} (${successInterval.map((bound) => Math.round(bound * 100)).join("–")})`;
}

function amount(value: number): string {
  const digits = value < 1 ? 2 : value < 100 ? 1 : 0;
  return String(Number(value.toFixed(digits))).replace(/\B(?=(\d{3})+$)/g, ",");
}
