import { type Comparison, type FixtureComparison, isLoosened, isSpecGreenTrajectoryRed } from "../model/comparison.js";
import type { Prose } from "../util/prose.js";
import { clip } from "../util/text.js";
import { acceptedNotice } from "./edits.js";
import { labelsOf, placeOf, reasonsOf, scoreOf } from "./entry.js";
import { groupsOf } from "./groups.js";
import { logLine } from "./safe-text.js";
import {
  ACCEPTED,
  baseLabelOf,
  COULD_NOT_EVALUATE,
  SPEC_GREEN_TRAJECTORY_RED,
  STATUS_WORDS,
  SUITE_DROP,
  suiteDropNotice,
} from "./wording.js";

export interface Annotation {
  level: "error" | "warning" | "notice";
  file: string;
  line: number;
  title: string;
  message: string;
}

/** GitHub shows ten of each level for a step. One is left for the Action's own messages. */
const MAX_PER_LEVEL = 9;
/** GitHub cuts a message at 4,096 characters. */
const MAX_MESSAGE = 3900;

export function annotationsOf(comparison: Comparison): Annotation[] {
  const { problems, sameError, suiteChanges, remarks } = groupsOf(comparison);
  const { accepted } = comparison;
  const config = { file: comparison.head.configFile, line: 1 };
  const text = (lines: Prose[]): string => clip(lines.map(logLine).join("\n"), MAX_MESSAGE);
  const annotate = (level: Annotation["level"], fixture: FixtureComparison): Annotation => {
    const labels = labelsOf(fixture).join(", ") || STATUS_WORDS[fixture.status];
    const verdict = isSpecGreenTrajectoryRed(fixture) ? SPEC_GREEN_TRAJECTORY_RED : labels;
    const score = scoreOf(fixture, baseLabelOf(comparison));
    const lines = [...reasonsOf(fixture), sameError.get(fixture), score ? [`It ${score}.`] : undefined];
    return {
      level,
      ...(placeOf(fixture, comparison) ?? config),
      title: logLine([`${clip(fixture.id, 150)}: ${verdict}${accepted && fixture.blocking ? " (accepted)" : ""}`]),
      message: text(lines.filter((line) => line !== undefined)) || verdict,
    };
  };
  const isWarning = (fixture: FixtureComparison): boolean =>
    isLoosened(fixture) || ["flaky", "still-failing", "removed"].includes(fixture.status);
  const others = [...new Set([...suiteChanges, ...remarks])].filter(
    ({ blocking, status }) => !blocking && status !== "error" && status !== "fixed",
  );
  const level = accepted ? "warning" : "error";
  const ofRun = (title: string, messages: Prose[]): Annotation[] =>
    messages.map((message) => ({ level, ...config, title, message: text([message]) }));
  const causes = [
    ...ofRun(COULD_NOT_EVALUATE, comparison.errors),
    ...ofRun(ACCEPTED, acceptedNotice(comparison)),
    ...ofRun(SUITE_DROP, suiteDropNotice(comparison)),
    ...problems.map((fixture) => annotate(level, fixture)),
  ];
  const warnings = others.filter(isWarning).map((fixture) => annotate("warning", fixture));
  return [
    ...(accepted ? [[...causes, ...warnings]] : [causes, warnings]),
    others.filter((fixture) => !isWarning(fixture)).map((fixture) => annotate("notice", fixture)),
  ].flatMap(withinLimit);
}

function withinLimit(annotations: Annotation[]): Annotation[] {
  const kept = annotations.slice(0, MAX_PER_LEVEL);
  const omitted = annotations.length - kept.length;
  const last = kept.at(-1);
  if (last && omitted > 0) last.message += `\n… and ${omitted} more at this level, in the job summary.`;
  return kept;
}
