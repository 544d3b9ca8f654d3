import type { Comparison, FixtureComparison } from "../model/comparison.js";
import { sumUsage } from "../model/trajectory.js";
import type { Judgement } from "../model/trial.js";
import { joinProse, type Prose, plainText, prose } from "../util/prose.js";
import { plural } from "../util/text.js";
import { logLine } from "./safe-text.js";
import { sentence } from "./wording.js";

export interface JudgeReport {
  /** The model, its verdicts and its tokens, over every trial. */
  headline: Prose;
  /** Whether any rubric was not met, or not judged. */
  warns: boolean;
  /** What an advisory judge objects to or left unjudged. A blocking one's are the fixtures' own failures and errors. */
  concerns: Prose[];
  /** The reasoning on rubrics that were met. */
  approvals: Prose[];
}

export interface JsonJudgement extends Omit<Judgement, "reason" | "shown"> {
  trial: number;
  reason: string;
}

type Entry = Judgement & { id: string; trial: number };

export const VERDICT_WORDS: Record<Judgement["verdict"], string> = {
  pass: "met",
  fail: "not met",
  "not-judged": "not judged",
};
const MAX_NAMED_FIXTURES = 3;

/** Nothing, if no trial came before the judge. */
export function judgeReportOf({ fixtures }: Comparison): JudgeReport | undefined {
  const entries = fixtures.flatMap(entriesOf);
  const [first] = entries;
  if (first === undefined) return undefined;
  const having = (verdict: string): Entry[] => entries.filter((entry) => entry.verdict === verdict);
  const counts = Object.entries(VERDICT_WORDS).flatMap(([verdict, words]) =>
    having(verdict).length > 0 ? [`${having(verdict).length} ${words}`] : [],
  );
  const tokens = sumUsage(entries.map(({ usage }) => usage))?.totalTokens;
  const cost = tokens === undefined ? [] : [`${tokens.toLocaleString("en-US")} tokens`];
  const role = first.blocking ? "Blocking" : "Advisory";
  return {
    headline: prose`${[role]} judge ${first.model}: ${[[counts.join(", "), ...cost].join(" · ")]}`,
    warns: having("pass").length < entries.length,
    concerns: first.blocking ? [] : [...unjudged(having("not-judged")), ...reasoningOf(having("fail"))],
    approvals: reasoningOf(having("pass")),
  };
}

export function jsonJudgements(fixture: FixtureComparison): JsonJudgement[] | undefined {
  const entries = entriesOf(fixture).map(({ id: _id, shown: _shown, ...entry }) => ({
    ...entry,
    reason: logLine(entry.reason),
  }));
  return entries.length > 0 ? entries : undefined;
}

function entriesOf({ id, head }: FixtureComparison): Entry[] {
  return (head?.fixture.results ?? []).flatMap(({ index, judgements = [] }) =>
    judgements.map((judgement) => ({ ...judgement, id, trial: index })),
  );
}

/** One line a rubric, however many trials it had. */
function reasoningOf(entries: readonly Entry[]): Prose[] {
  const byRubric = new Map(entries.map((entry) => [`${entry.turn}:${entry.id}`, entry]));
  return [...byRubric.values()].map(({ id, turn, verdict, reason }) =>
    sentence(
      prose`${[VERDICT_WORDS[verdict]]} in ${id}${turn === undefined ? [] : prose`, turn ${turn + 1}`}: ${reason}`,
    ),
  );
}

/** One line a cause, since a missing key or an outage hits every fixture alike. */
function unjudged(entries: readonly Entry[]): Prose[] {
  const causes = new Map<string, { reason: Prose; ids: Set<string> }>();
  for (const { id, reason } of entries) {
    const cause = causes.get(plainText(reason)) ?? { reason, ids: new Set() };
    causes.set(plainText(reason), cause);
    cause.ids.add(id);
  }
  return [...causes.values()].map(({ reason, ids }) => {
    const names =
      ids.size > MAX_NAMED_FIXTURES ? [plural(ids.size, "fixture")] : joinProse([...ids].map((id) => prose`${id}`));
    return sentence(prose`not judged in ${names}: ${reason}`);
  });
}
