import type { Comparison, FixtureComparison, Side } from "../../model/comparison.js";
import type { FixtureRun } from "../../model/run.js";
import { isCall } from "../../model/trajectory.js";
import { isStale, passed, stepsOf, type Trial } from "../../model/trial.js";
import { groupBy } from "../../util/lists.js";
import { type Prose, plainText, prose } from "../../util/prose.js";
import { plural } from "../../util/text.js";
import type { ReportContext } from "../context.js";
import { acceptStep, labelsOf, nextStep, placeOf, reasonsOf, scoreOf, urlOf, wrongWritesOf } from "../entry.js";
import { figuresOf } from "../figures.js";
import { groupsOf } from "../groups.js";
import { harmWord } from "../harm.js";
import { judgeReportOf } from "../judge.js";
import { baseLabelOf, noticesOf, sentence, shownStatus, toneOf } from "../wording.js";
import { BATCH_SIZE, type Detail, type Overview, type Row, type SideDetail } from "./data.js";

/** The page's data. Details are in the order of the overview's rows. */
export function collect(comparison: Comparison, context: ReportContext): { overview: Overview; batches: Detail[][] } {
  const { problems, remarks, suiteChanges, quiet } = groupsOf(comparison);
  const blocking = comparison.fixtures.filter((fixture) => fixture.blocking);
  const fixtures = [
    ...new Set([...problems, ...blocking, ...remarks, ...suiteChanges, ...quiet, ...comparison.fixtures]),
  ];
  const baseLabel = baseLabelOf(comparison, context);
  const { ofTraces } = comparison;
  const judge = judgeReportOf(comparison);
  const stored = comparison.baseline.kind === "found" ? comparison.baseline.run.fixtures : [];
  const storedBases = new Map(stored.map((fixture) => [fixture.id, fixture]));
  const rows: Row[] = [];
  const batches: Detail[][] = [];
  for (const [index, fixture] of fixtures.entries()) {
    const detail = detailOf(fixture, comparison, context);
    if (index % BATCH_SIZE === 0) batches.push([]);
    batches.at(-1)?.push(detail);
    rows.push({
      id: fixture.id,
      status: shownStatus(fixture),
      tone: toneOf(fixture, comparison),
      blocking: fixture.blocking,
      protection: fixture.protected && (comparison.accepted ? "protected, accepted by label" : "blocked by protect"),
      spec: fixture.spec,
      labels: [
        ...new Set([...harmLabels(fixture), ...labelsOf(fixture), ...modelLabels(fixture), ...judgeLabels(fixture)]),
      ],
      score: ofTraces ? undefined : scoreOf(fixture, baseLabel),
      history: historyOf(fixture, storedBases),
      keywords: [
        detail.place?.text,
        ...[...reasonsOf(fixture), ...detail.modelNotes].map(plainText),
        ...namesIn(fixture),
      ].join(" "),
    });
  }
  const notices = [...noticesOf(comparison), ...ruleNotices(comparison), ...(judge ? [judge.headline] : [])];
  const { rules = [] } = comparison.head;
  return {
    overview: { baseLabel, ofTraces, notices, figures: figuresOf(comparison, baseLabel), rules, rows },
    batches,
  };
}

function detailOf(fixture: FixtureComparison, comparison: Comparison, context: ReportContext): Detail {
  const place = placeOf(fixture, comparison);
  const wrongWrites = wrongWritesOf(fixture, comparison);
  const { head, base } = fixture;
  const trial = head?.example;
  const faultless = head && trial && { ...head, example: { ...trial, error: undefined, failures: [] } };
  const reasons = [
    ...(wrongWrites ? [sentence(wrongWrites)] : []),
    ...reasonsOf({ ...fixture, head: faultless ?? head }),
  ];
  const nextSteps =
    trial && !passed(trial)
      ? [nextStep(fixture.id, comparison, context.cli, isStale(trial)), acceptStep(fixture, comparison, context.cli)]
      : [];
  return {
    place: place && {
      text: `${place.file}:${place.line}`,
      url: urlOf(place, context),
    },
    description: (head ?? base)?.fixture.description,
    reasons,
    modelNotes: head ? modelNotesOf(head.fixture) : [],
    nextSteps: nextSteps.filter((step) => step !== undefined),
    head: sideDetail(head),
    base: sideDetail(base),
  };
}

function sideDetail(side: Side | undefined): SideDetail | undefined {
  if (side === undefined) return undefined;
  const { scenario, results } = side.fixture;
  const trials = trialsOf(side);
  // A void trial may share its index with the one that replaced it.
  const example = side.example ? trials.indexOf(side.example) : 0;
  return { scenario, trials, counted: results.length, example: Math.max(0, example) };
}

function trialsOf(side: Side | undefined): Trial[] {
  const { results = [], voided } = side?.fixture ?? {};
  return voided ? [...results, ...voided] : results;
}

/** A base that was asked during this run has no history, but its stored run has. */
function historyOf({ id, head, base }: FixtureComparison, storedBases: Map<string, FixtureRun>): Row["history"] {
  const marks = base ? (base.fixture.history ?? storedBases.get(id)?.history) : head?.fixture.history;
  if (marks === undefined || marks.length === 0) return undefined;
  return { outcomes: marks.map(({ failed }) => !failed?.length), ofBase: base !== undefined };
}

function modelNotesOf({ nowSees, reuse, drifted }: FixtureRun): Prose[] {
  return [
    // Code that broke and stopped early showed the model nothing new.
    nowSees && !reuse && prose`What the model now sees: ${nowSees.what} ${nowSees.how}.`,
    reuse && ["The model was not asked: these trials were given the replies that base got."],
    drifted && [
      "The model has drifted: the agent asks the same as on base, and passes with the replies that base got.",
    ],
  ].flatMap((note) => (note ? [note] : []));
}

function modelLabels({ head }: FixtureComparison): string[] {
  const { nowSees, reuse, drifted } = head?.fixture ?? {};
  return [...(nowSees && !reuse ? ["model sees a change"] : []), ...(drifted ? ["model drifted"] : [])];
}

function harmLabels({ head }: FixtureComparison): string[] {
  return trialsOf(head).flatMap(({ failures }) => failures.flatMap((failure) => harmWord(failure) ?? []));
}

function brokenRules({ head }: FixtureComparison): Set<string> {
  return new Set(trialsOf(head).flatMap(({ failures }) => failures.flatMap(({ rule }) => rule ?? [])));
}

/** The notices of traces name their rules already. */
function ruleNotices({ fixtures, ofTraces }: Comparison): Prose[] {
  const broken = ofTraces ? [] : fixtures.flatMap((fixture) => [...brokenRules(fixture)]);
  return [...groupBy(broken, (rule) => rule)]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([rule, { length }]) => prose`The rule ${rule} is broken in ${[plural(length, "fixture")]}.`);
}

/** An advisory judge changes no status, so its objection needs a label of its own to be found. */
function judgeLabels({ head }: FixtureComparison): string[] {
  const judgements = head?.fixture.results.flatMap((trial) => trial.judgements ?? []) ?? [];
  return judgements.some(({ verdict }) => verdict === "fail") ? ["rubric not met"] : [];
}

function namesIn(fixture: FixtureComparison): Set<string> {
  const names = brokenRules(fixture);
  for (const trial of [fixture.head, fixture.base].flatMap(trialsOf)) {
    for (const { name, agent = name } of stepsOf(trial).filter(isCall)) names.add(name).add(agent);
  }
  return names;
}
