import { type Comparison, type FixtureComparison, isLoosened } from "../model/comparison.js";
import { DEFAULT_CONFIG_FILE } from "../model/config.js";
import { fileOf } from "../model/run.js";
import { isCall } from "../model/trajectory.js";
import { type Failure, isStale, passed, stepsOf } from "../model/trial.js";
import { joinProse, type Prose, prose } from "../util/prose.js";
import { clip, plural } from "../util/text.js";
import { isHarm } from "./cause.js";
import type { ReportContext } from "./context.js";
import { editReasons } from "./edits.js";
import { conversationOf, type PathLine, pathDiff, pathTaken } from "./path.js";
import { outputLines, printable } from "./safe-text.js";
import { tallyWords } from "./score.js";
import { failureMessage, STATUS_WORDS, sentence, shownStatus, wrongWritesWords } from "./wording.js";

export { scoreOf } from "./score.js";

const MAX_FAILURES = 8;
const MAX_TOOLS = 3;
const LOG_EXCERPT = { last: 30, width: 300 };

const USER_ENDINGS = {
  "goal-met": ", who took the goal as met",
  "gave-up": ", who gave up",
  "out-of-turns": ", until the turns ran out",
  "model-failed": ", until its model failed",
  "cut-short": ", as far as it got",
};

export interface Place {
  file: string;
  line: number;
}

/** The line of the first expectation that failed, or else of the fixture. A removed fixture has no place. */
export function placeOf({ head }: FixtureComparison, comparison: Comparison): Place | undefined {
  if (head === undefined) return undefined;
  const line = head.example?.failures.find((failure) => failure.line !== undefined)?.line ?? head.fixture.line;
  return { file: fileOf(comparison.head, head.fixture), line };
}

export function urlOf({ file, line }: Place, { blobUrl }: ReportContext): string | undefined {
  return blobUrl && `${blobUrl}/${printable(file).split("/").map(encodeURIComponent).join("/")}#L${line}`;
}

/** What sets the fixture apart. A plain failure or pass has no label: the headline says it. */
export function labelsOf(fixture: FixtureComparison): string[] {
  const { change, changedPath } = fixture;
  const status = shownStatus(fixture);
  const ending = fixture.head?.example?.user?.ending;
  const isPlain = status === "newly-failing" || status === "failing" || status === "passing";
  return [
    ...(isPlain ? [] : [STATUS_WORDS[status]]),
    ...(ending === "out-of-turns" ? ["out of turns"] : ending === "model-failed" ? ["user model failed"] : []),
    ...(isLoosened(fixture) ? ["loosened"] : change ? [change] : []),
    ...(fixture.protected ? ["protected"] : []),
    ...(changedPath ? ["changed path"] : []),
  ];
}

/** "2 new wrong writes: book, pay" */
export function wrongWritesOf({ newWrongWrites }: FixtureComparison, comparison: Comparison): Prose | undefined {
  if (newWrongWrites === undefined) return undefined;
  const { count, tools, unconfirmed } = newWrongWrites;
  const names = joinProse(tools.slice(0, MAX_TOOLS).map((tool) => prose`${clip(tool, 100)}`));
  const words = unconfirmed
    ? `${plural(count, "wrong write")} not seen on base, perhaps by chance`
    : wrongWritesWords(count, comparison);
  return prose`${[words]}: ${names}${tools.length > MAX_TOOLS ? [", …"] : []}`;
}

/** Whole sentences on why the fixture has its status, the most telling one first. */
export function reasonsOf(fixture: FixtureComparison): Prose[] {
  const { head, base, status, spec, notes } = fixture;
  const { error, failures = [] } = head?.example ?? {};
  const description = head?.fixture.description;
  const specReason = spec !== "green" && head?.fixture.spec !== undefined ? head.fixture.specResult.reason : undefined;
  const reasons = [
    error,
    ...editReasons(fixture),
    ...failures.toSorted(harmFirst).slice(0, MAX_FAILURES).map(failureMessage),
    failures.length > MAX_FAILURES ? prose`… and ${failures.length - MAX_FAILURES} more` : undefined,
    description && (error || failures.length > 0) ? prose`About this fixture: ${[description.trim()]}` : undefined,
    status === "skipped" && head?.fixture.skip ? prose`Reason: ${[head.fixture.skip]}` : undefined,
    head?.example === undefined && base?.example ? [`On base it ${tallyWords(base)}`] : undefined,
    ...notes,
    specReason && status !== "skipped" ? prose`Spec ${[spec]}: ${specReason}` : undefined,
  ];
  return reasons.filter((reason) => reason !== undefined).map(sentence);
}

function harmFirst(a: Failure, b: Failure): number {
  return Number(Boolean(b.wrongWrites)) - Number(Boolean(a.wrongWrites)) || Number(isHarm(b)) - Number(isHarm(a));
}

export interface Evidence {
  /** `caption` is absent for a diff against base. */
  path?: { caption?: string; lines: PathLine[] };
  log?: string[];
  /** Whether the trial went wrong, so that there is something to reproduce. */
  failed: boolean;
  /** Whether the way forward is to record again. */
  stale?: boolean;
}

export function evidenceOf({ head, base }: FixtureComparison, baseLabel: string): Evidence {
  const trial = head?.example;
  if (trial === undefined) return { failed: false };
  const failed = !passed(trial);
  const log = failed && trial.log?.trim() ? outputLines(trial.log, LOG_EXCERPT) : undefined;
  if (failed && trial.user && trial.turns.length > 0) {
    const caption = `The conversation with the simulated user${USER_ENDINGS[trial.user.ending]}:`;
    return { failed, log, stale: isStale(trial), path: { caption, lines: conversationOf(trial) } };
  }
  // The steps of a trial that could not be evaluated may be incomplete, and a diff would show calls as dropped.
  if (trial.error !== undefined) return { failed, log };
  // Likewise for a stale one, whose log only echoes the refusal.
  if (isStale(trial)) {
    const path = { caption: "Path taken, as far as the recording fits:", lines: pathTaken(trial) };
    return { failed, stale: true, path: stepsOf(trial).some(isCall) ? path : undefined };
  }
  const lines = base?.example && pathDiff(base.example, trial);
  if (lines) return { failed, log, path: { lines } };
  if (!failed) return { failed };
  const caption = base?.example ? `Path taken, with the same calls as on ${baseLabel}:` : "Path taken:";
  return { failed, log, path: { caption, lines: pathTaken(trial) } };
}

/** The label and the command that end a failing fixture's entry. */
export function nextStep(id: string, comparison: Comparison, cli: string, stale = false): Prose {
  const reused = comparison.fixtures.find((each) => each.id === id)?.head?.fixture.reuse !== undefined;
  const { label, name, flags } = wayForward(comparison, { stale, reused });
  return prose`${[label]}: ${commandFor(name, [id], comparison, cli, flags)}`;
}

export interface Way {
  label: string;
  name: string;
  flags?: string[];
}

export function wayForward(
  { ofTraces, baseline }: Comparison,
  { stale, reused }: { stale: boolean; reused: boolean },
): Way {
  if (ofTraces) return { label: "To keep a trace that breaks a rule as a fixture", name: "import" };
  // A live model may take another path than the one that broke.
  if (baseline.kind === "found" && reused) {
    if (baseline.options) return { label: "Reproduce", name: "run", flags: baseline.options };
    return { label: "Reproduce, with the baseline's artifact", name: "run", flags: ["--base", "run.json"] };
  }
  if (stale) return { label: "If the change is intended, record again", name: "run", flags: ["--record"] };
  return { label: "Reproduce", name: "run" };
}

/** `accept` leaves `before` as it is unless told, and these fixtures would then still fail. */
export function wayToAccept(fixtures: readonly FixtureComparison[]): Way {
  const breaksOrder = fixtures.some(({ head }) => head?.example?.failures.some(({ check }) => check === "before"));
  return { label: "If the new path is intended", name: "accept", flags: breaksOrder ? ["--loosen", "before"] : [] };
}

export function acceptStep(fixture: FixtureComparison, comparison: Comparison, cli: string): Prose | undefined {
  if (!isAcceptable(fixture)) return undefined;
  const { label, name, flags } = wayToAccept([fixture]);
  return prose`${[label]}: ${commandFor(name, [fixture.id], comparison, cli, flags)}`;
}

/** Whether `accept` can help: the agent keeps to a whole path that does no harm, and it is not the expected one. */
export function isAcceptable({ head, base }: FixtureComparison): boolean {
  const checks = head?.passes === 0 ? (head.example?.failures.map(({ check }) => check) ?? []) : [];
  if (checks.some((check) => check === "agent" || check === "recording" || check === "mocks")) return false;
  if (head?.fixture.eachOf !== undefined || head?.example?.failures.some(isHarm)) return false;
  // It asks the model once, which may take a path that still passes.
  if (head?.fixture.reuse && (base?.fixture.kept?.length ?? 0) > 1) return false;
  return checks.includes("calls") || checks.includes("reference");
}

export function reproduceCommand(id: string, comparison: Comparison, cli: string, record = false): string {
  return commandFor("run", [id], comparison, cli, record ? ["--record"] : []);
}

export function commandFor(
  name: string,
  ids: string[],
  { head }: Comparison,
  cli: string,
  flags: string[] = [],
): string {
  const options = [...(head.configFile === DEFAULT_CONFIG_FILE ? [] : ["--config", head.configFile]), ...flags];
  const words = ids.some((id) => id.startsWith("-")) ? [...options, "--", ...ids] : [...ids, ...options];
  return `${cli} ${name} ${words.map(shellWord).join(" ")}`;
}

export function shellWord(word: string): string {
  if (/^[\p{L}\p{M}\p{N}_./:+-]+$/u.test(word)) return word;
  // cmd.exe knows only double quotes, which serve every shell unless one of these characters is inside.
  return /[$%!`"\\“”„]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
