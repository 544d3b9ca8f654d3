import type { Comparison, FixtureComparison } from "../model/comparison.js";
import { secondsOf } from "../model/trial.js";
import { sumOf } from "../util/lists.js";
import { type Prose, plainText } from "../util/prose.js";
import type { ReportContext } from "./context.js";
import { evidenceOf, labelsOf, nextStep, placeOf, reasonsOf, scoreOf, wrongWritesOf } from "./entry.js";
import { pathText } from "./path.js";
import { outputLines, printable, printableProse } from "./safe-text.js";
import {
  baseLabelOf,
  COULD_NOT_EVALUATE,
  diffCaption,
  headlineOf,
  noticesOf,
  STATUS_WORDS,
  SUITE_DROP,
  shownStatus,
  suiteDropNotice,
} from "./wording.js";

const SUITE = "trajectory-eval";

interface Case {
  name: string;
  file?: string;
  line?: number;
  seconds: number;
  /** Absent for a pass. */
  outcome?: { tag: "failure" | "error" | "skipped"; type?: string; message: string };
  lines: string[];
}

/** One case a fixture, and one for each cause that concerns the whole run. It is red exactly when the check is. */
export function renderJunit(comparison: Comparison, context: ReportContext): string {
  const cases = comparison.fixtures.map((fixture) => fixtureCase(fixture, comparison, context));
  return documentOf(
    [...runCases(comparison), ...cases],
    [headlineOf(comparison).text, ...noticesOf(comparison).map(lineOf)],
  );
}

/** For a run that ended before it had any result. */
export function renderErrorJunit(message: string): string {
  return documentOf([unevaluated(outputLines(message))], []);
}

function runCases(comparison: Comparison): Case[] {
  const { errors, accepted } = comparison;
  const drops = suiteDropNotice(comparison).map(lineOf);
  return [
    ...(errors.length > 0 ? [unevaluated(errors.map(lineOf))] : []),
    ...drops.map((message): Case => {
      const tag = accepted ? "skipped" : "failure";
      return { name: SUITE_DROP, seconds: 0, outcome: { tag, message }, lines: [message] };
    }),
  ];
}

function unevaluated(lines: string[]): Case {
  return { name: COULD_NOT_EVALUATE, seconds: 0, outcome: { tag: "error", message: lines[0] ?? "" }, lines };
}

function fixtureCase(fixture: FixtureComparison, comparison: Comparison, context: ReportContext): Case {
  const baseLabel = baseLabelOf(comparison, context);
  const reasons = reasonsOf(fixture).map(lineOf);
  const { path, log, failed, stale } = evidenceOf(fixture, baseLabel);
  const wrongWrites = wrongWritesOf(fixture, comparison);
  const spec = fixture.spec !== "unknown" && `spec ${fixture.spec}`;
  const facts = [wrongWrites && lineOf(wrongWrites), ...labelsOf(fixture), spec, scoreOf(fixture, baseLabel)];
  return {
    name: fixture.id,
    ...placeOf(fixture, comparison),
    seconds: sumOf(fixture.head?.fixture.results ?? [], secondsOf),
    outcome: outcomeOf(fixture, comparison, reasons[0]),
    lines: [
      ...reasons,
      facts.filter(Boolean).join(" · "),
      ...(path ? [path.caption ?? diffCaption(baseLabel), ...path.lines.map(pathText)] : []),
      ...(log ? ["The agent's log:", ...log] : []),
      ...(failed ? [plainText(nextStep(fixture.id, comparison, context.cli, stale))] : []),
    ],
  };
}

function outcomeOf(fixture: FixtureComparison, { accepted }: Comparison, reason?: string): Case["outcome"] {
  const status = shownStatus(fixture);
  const words = STATUS_WORDS[status];
  if (status === "error") return { tag: "error", type: status, message: reason ?? words };
  if (fixture.blocking && !accepted) {
    const type = fixture.protected ? "protected" : status;
    const message = fixture.protected ? [labelsOf(fixture).join(", "), reason].filter(Boolean).join(": ") : reason;
    return { tag: "failure", type, message: message ?? words };
  }
  if (status === "passing" || status === "fixed") return undefined;
  // JUnit has no word for a failure that does not block, and a pass would claim too much.
  return { tag: "skipped", message: reason ? `${words}: ${reason}` : words };
}

function documentOf(cases: Case[], summary: string[]): string {
  const count = (tag: string): number => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  const totals = {
    name: SUITE,
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    time: sumOf(cases, ({ seconds }) => seconds).toFixed(3),
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(totals)}>`,
    `  <testsuite${attributes({ ...totals, skipped: count("skipped") })}>`,
    ...cases.map(caseElement),
    `    <system-out>${summary.map(xmlText).join("\n")}</system-out>`,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function caseElement({ name, file, line, seconds, outcome, lines }: Case): string {
  const body = lines.filter(Boolean).map(xmlText).join("\n");
  const isRed = outcome !== undefined && outcome.tag !== "skipped";
  const { tag, ...details } = outcome ?? {};
  return [
    `    <testcase${attributes({ classname: SUITE, name, file, line, time: seconds.toFixed(3) })}>`,
    ...(tag ? [`      <${tag}${attributes(details)}>${isRed ? body : ""}</${tag}>`] : []),
    ...(body && !isRed ? [`      <system-out>${body}</system-out>`] : []),
    "    </testcase>",
  ].join("\n");
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([key, value]) => (value === undefined ? "" : ` ${key}="${xmlText(String(value))}"`))
    .join("");
}

function lineOf(message: Prose): string {
  return plainText(printableProse(message));
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML cannot hold most control characters, U+FFFE or U+FFFF in any form, so they are spelled out. */
function xmlText(line: string): string {
  return printable(line).replace(
    /[&<>"\ufffe\uffff]/g,
    (char) => ENTITIES[char] ?? `\\u${char.charCodeAt(0).toString(16)}`,
  );
}
