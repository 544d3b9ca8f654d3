import type { Comparison, FixtureComparison, Side } from "../../model/comparison.js";
import { isCall } from "../../model/trajectory.js";
import { isStale, passed, stepsOf } from "../../model/trial.js";
import { type Prose, plainText } from "../../util/prose.js";
import type { ReportContext } from "../context.js";
import { acceptStep, labelsOf, nextStep, placeOf, reasonsOf, scoreOf, urlOf, wrongWritesOf } from "../entry.js";
import { figuresOf } from "../figures.js";
import { groupsOf } from "../groups.js";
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
  const judge = judgeReportOf(comparison);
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
      spec: fixture.spec,
      labels: [...labelsOf(fixture), ...judgeLabels(fixture)],
      score: scoreOf(fixture, baseLabel),
      keywords: [detail.place?.text, ...detail.reasons.map(plainText), ...namesCalled(fixture)].join(" "),
    });
  }
  const notices = [...noticesOf(comparison), ...(judge ? [judge.headline] : [])];
  return { overview: { baseLabel, notices, figures: figuresOf(comparison, baseLabel), rows }, batches };
}

function detailOf(fixture: FixtureComparison, comparison: Comparison, context: ReportContext): Detail {
  const place = placeOf(fixture, comparison);
  const wrongWrites = wrongWritesOf(fixture, comparison);
  const reasons: Prose[] = [...reasonsOf(fixture), ...(wrongWrites ? [sentence(wrongWrites)] : [])];
  const trial = fixture.head?.example;
  const nextSteps =
    trial && !passed(trial)
      ? [nextStep(fixture.id, comparison, context.cli, isStale(trial)), acceptStep(fixture, comparison, context.cli)]
      : [];
  return {
    place: place && {
      text: `${place.file}:${place.line}`,
      url: urlOf(place, context),
    },
    reasons,
    nextSteps: nextSteps.filter((step) => step !== undefined),
    head: sideDetail(fixture.head),
    base: sideDetail(fixture.base),
  };
}

function sideDetail(side: Side | undefined): SideDetail | undefined {
  if (side === undefined) return undefined;
  const { scenario, results } = side.fixture;
  const example = results.findIndex(({ index }) => index === side.example?.index);
  return { scenario, trials: results, example: Math.max(0, example) };
}

/** An advisory judge changes no status, so its objection needs a label of its own to be found. */
function judgeLabels({ head }: FixtureComparison): string[] {
  const judgements = head?.fixture.results.flatMap((trial) => trial.judgements ?? []) ?? [];
  return judgements.some(({ verdict }) => verdict === "fail") ? ["rubric not met"] : [];
}

function namesCalled({ head, base }: FixtureComparison): Set<string> {
  const trials = [head, base].flatMap((side) => side?.fixture.results ?? []);
  return new Set(trials.flatMap((trial) => stepsOf(trial).filter(isCall)).map(({ name }) => name));
}
