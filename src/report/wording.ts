import {
  type Comparison,
  type FixtureComparison,
  isLoosened,
  isSpecGreenTrajectoryRed,
  type Status,
} from "../model/comparison.js";
import { type Failure, isStale } from "../model/trial.js";
import { sumOf } from "../util/lists.js";
import { type Prose, plainText, prose } from "../util/prose.js";
import { clip, percent, plural, shortCommit } from "../util/text.js";
import type { ReportContext } from "./context.js";
import { acceptedNotice, protectHeadlines, protectNotice } from "./edits.js";
import { ruleNotices, tracesHeadline } from "./traces.js";

export type Tone = "good" | "warning" | "bad";

export const COULD_NOT_EVALUATE = "Could not evaluate";
export const ACCEPTED = "Accepted by label";
export const SUITE_DROP = "Success fell across the suite";
export const SPEC_GREEN_TRAJECTORY_RED = "spec green, trajectory red";

export const STATUS_WORDS: Record<Status, string> = {
  passing: "passing",
  fixed: "fixed",
  flaky: "flaky",
  "newly-failing": "newly failing",
  "still-failing": "still failing",
  failing: "failing",
  error: "not evaluated",
  skipped: "skipped",
  removed: "removed",
};

export function headlineOf(comparison: Comparison): { tone: Tone; text: string } {
  if (comparison.ofTraces)
    return { tone: comparison.verdict === "pass" ? "good" : "bad", text: tracesHeadline(comparison) };
  const { tone, text } = verdictHeadline(comparison);
  const count = sumOf(comparison.fixtures, ({ newWrongWrites: writes }) =>
    writes && !writes.unconfirmed ? writes.count : 0,
  );
  const stale = comparison.head.fixtures.filter(({ results }) => results.some(isStale)).length;
  const loosened = comparison.fixtures.filter((fixture) => isLoosened(fixture) && !fixture.protected).length;
  const asides = [
    loosened > 0 && `${loosened} loosened`,
    count > 0 && wrongWritesWords(count, comparison),
    stale > 0 && plural(stale, "stale or missing recording"),
  ];
  return {
    tone: tone === "good" && loosened > 0 ? "warning" : tone,
    text: [text, ...asides].filter(Boolean).join(" · "),
  };
}

/** Replayed and reused replies say nothing of what the model would answer today, so every report names them. */
export function replayFacts({ head, metrics }: Comparison): string[] {
  const replayed = head.fixtures.filter(({ results }) => results.some(({ models }) => models === "replayed"));
  if (replayed.length > 0) return [`${plural(replayed.length, "fixture")} replayed from recordings`];
  const reused = head.fixtures.filter(({ reuse }) => reuse).length;
  const live = metrics.modelRequests?.live ?? 0;
  const cost = live === 0 ? "no live model call" : plural(live, "live model call");
  return reused > 0 ? [`${plural(reused, "fixture")} on the base's model replies`, cost] : [];
}

/** With no baseline, nothing shows that they are new. */
export function wrongWritesWords(count: number, { baseline }: Comparison): string {
  return plural(count, baseline.kind === "found" ? "new wrong write" : "wrong write");
}

export function toneOf(fixture: FixtureComparison, { accepted }: Comparison): Tone {
  const { blocking, status } = fixture;
  if (blocking || status === "error") return accepted ? "warning" : "bad";
  if (isLoosened(fixture)) return "warning";
  return status === "passing" || status === "fixed" ? "good" : "warning";
}

/** A pass that may be luck is not announced as a fix. */
export function shownStatus({ status, unconfirmed }: FixtureComparison): Status {
  return status === "fixed" && unconfirmed ? "passing" : status;
}

function verdictHeadline({ verdict, accepted, fixtures, suiteDrop }: Comparison): { tone: Tone; text: string } {
  const count = (...statuses: Status[]): number =>
    fixtures.filter((fixture) => statuses.includes(shownStatus(fixture))).length;
  if (verdict === "error") {
    const errors = count("error");
    return { tone: "bad", text: errors > 0 ? `${COULD_NOT_EVALUATE} ${plural(errors, "path")}` : COULD_NOT_EVALUATE };
  }
  if (verdict === "blocked" || accepted) {
    const drop = suiteDrop && `${SUITE_DROP}: ${percent(suiteDrop.baseRate)} to ${percent(suiteDrop.headRate)}`;
    const causes = [blockedHeadline(fixtures.filter(({ blocking }) => blocking)), drop];
    const text = causes.filter(Boolean).join(" · ");
    return accepted ? { tone: "warning", text: `${ACCEPTED} · ${text}` } : { tone: "bad", text };
  }

  const [passing, unwell] = [count("passing", "fixed"), count("flaky", "still-failing")];
  const lead =
    unwell > 0
      ? `Nothing newly fails: ${passing} of ${plural(passing + unwell, "path")} ${passing === 1 || passing + unwell === 1 ? "passes" : "pass"}`
      : plural(passing, "path passes", "paths pass");
  const asides = tallies([
    ...(["still-failing", "flaky", "fixed", "removed", "skipped"] as const).map(
      (status) => [count(status), STATUS_WORDS[status]] as const,
    ),
    ...(["edited", "new"] as const).map(
      (word) => [fixtures.filter((fixture) => fixture.change === word && !isLoosened(fixture)).length, word] as const,
    ),
  ]);
  return { tone: unwell > 0 ? "warning" : "good", text: [lead, ...asides].join(" · ") };
}

function blockedHeadline(blocking: FixtureComparison[]): string {
  const newly = blocking.filter(({ status }) => status === "newly-failing").length;
  const failing = blocking.filter(({ status }) => status === "failing").length;
  const lead = [
    newly > 0 && plural(newly, "path newly fails", "paths newly fail"),
    failing > 0 && plural(failing, "path fails", "paths fail"),
    ...protectHeadlines(blocking),
  ]
    .filter(Boolean)
    .join(", ");
  const unseen = blocking.filter(isSpecGreenTrajectoryRed).length;
  if (unseen === 0) return lead;
  return `${lead}: ${unseen === blocking.length ? "" : `${unseen} with `}${SPEC_GREEN_TRAJECTORY_RED}`;
}

/** "2 fixed", for each count that is not zero. */
export function tallies(counts: (readonly [number, string])[]): string[] {
  return counts.filter(([count]) => count > 0).map(([count, words]) => `${count} ${words}`);
}

export function baseLabelOf({ baseline }: Comparison, context?: ReportContext): string {
  return clip(context?.baseLabel ?? (baseline.kind === "found" ? baseline.run.branch : undefined) ?? "base", 100);
}

/** Starts with a capital and ends with a full stop. Code keeps its case. */
export function sentence(message: Prose): Prose {
  const parts = message.map((part, index) =>
    index === 0 && typeof part === "string"
      ? part.replace(/^[a-z](?=[a-z]*(?:[ ,:]|$))/, (a) => a.toUpperCase())
      : part,
  );
  const last = parts.at(-1);
  // A quoted message may be a whole sentence, but a value or a pattern may also end in a dot.
  const isEnded = typeof last === "string" ? /[.!?…]\s*$/.test(last) : / \p{L}+\.$/u.test(last?.code ?? "");
  return isEnded ? parts : [...parts, "."];
}

export function failureMessage({ turn, message }: Failure): Prose {
  return turn === undefined ? message : prose`turn ${turn + 1}: ${message}`;
}

/** What holds for the whole run: why it could not be evaluated, the state of the baseline, and its notes. */
export function noticesOf(comparison: Comparison): Prose[] {
  const { baseline, errors, notes, likelyCauses = [] } = comparison;
  const stated = [...errors, ...notes].map(plainText);
  const aboutBaseline: Prose[] = [];
  if ("reason" in baseline && !stated.some((text) => text.includes(plainText(baseline.reason)))) {
    aboutBaseline.push(baseline.reason);
  }
  if (baseline.kind === "found" && baseline.standsInFor) {
    const { commit, commitsBehind } = baseline.standsInFor;
    const other = commitsBehind > 0 ? `an ancestor ${plural(commitsBehind, "commit")} earlier` : "another commit";
    const doubt = comparison.head.asked ? "" : " A difference may come from the commits between them.";
    aboutBaseline.push(
      prose`The base commit ${shortCommit(commit)} has no stored run, so the run of ${[other]} stands in.${[doubt]}`,
    );
  }
  return [
    ...errors,
    ...likelyCauses,
    ...(comparison.ofTraces ? ruleNotices(comparison) : []),
    ...acceptedNotice(comparison),
    ...suiteDropNotice(comparison),
    ...protectNotice(comparison),
    ...aboutBaseline,
    ...notes.filter((note) => !likelyCauses.includes(note)),
  ];
}

/** For a report that gives the likely causes a place of their own. */
export function otherNoticesOf(comparison: Comparison): Prose[] {
  return noticesOf(comparison).filter((notice) => !comparison.likelyCauses?.includes(notice));
}

export function suiteDropNotice({ suiteDrop }: Comparison): Prose[] {
  if (suiteDrop === undefined) return [];
  const odds =
    suiteDrop.chance < 1e-4
      ? "under 1 in 10,000"
      : `about 1 in ${Number((1 / suiteDrop.chance).toPrecision(2)).toLocaleString("en")}`;
  const fall =
    suiteDrop.fixtures === 1
      ? "One fixture passes less often than on base"
      : `Together, ${suiteDrop.fixtures} fixtures pass less often than on base, though none proves it alone`;
  return [
    prose`${[fall]}. An unchanged agent does this badly in ${[odds]} runs. Look among the flaky fixtures for a common cause.`,
  ];
}

/** What was compared with what: "9f3c2ab against main 41d07e6", "baseline 2 hours old". */
export function provenanceOf(comparison: Comparison, context: ReportContext): string[] {
  const { head, baseline } = comparison;
  if (comparison.ofTraces) return [`rules of ${head.configFile}`];
  const here = shortCommit(head.commit ?? "");
  if (baseline.kind !== "found" && head.asked) {
    return [`${here} against ${baseLabelOf(comparison, context)} ${shortCommit(head.asked.commit)}`.trimStart()];
  }
  if (baseline.kind !== "found") return [here ? `${here} with no baseline` : "no baseline"];
  const base = `${baseLabelOf(comparison, context)} ${shortCommit(baseline.run.commit ?? "")}`.trimEnd();
  const minutes = (context.now.getTime() - Date.parse(baseline.run.createdAt)) / 60_000;
  return [`${here} against ${base}`.trimStart(), ...(Number.isNaN(minutes) ? [] : [`baseline ${age(minutes)} old`])];
}

export function duration(seconds: number): string {
  if (seconds < 0.9995) return `${Math.round(seconds * 1000)} ms`;
  if (seconds < 119.95) return `${seconds.toFixed(1)} s`;
  return `${Math.floor(Math.round(seconds) / 60)} min ${Math.round(seconds) % 60} s`;
}

function age(minutes: number): string {
  if (minutes < 1) return "under a minute";
  if (minutes < 60) return plural(Math.floor(minutes), "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? plural(hours, "hour") : plural(Math.floor(hours / 24), "day");
}

export function specFacts({ head: { specs } }: Comparison): string[] {
  return specs ? [`specs: ${specs.passed} passed, ${specs.failed} failed, ${specs.skipped} skipped`] : [];
}

export function diffCaption(baseLabel: string): string {
  return `Path, from ${baseLabel} (-) to here (+):`;
}
