import { existsSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import type { Command } from "commander";
import { type Comparison, EXIT_CODES } from "../model/comparison.js";
import { renderComment, renderErrorComment } from "../report/comment.js";
import type { ReportContext } from "../report/context.js";
import { shellWord } from "../report/entry.js";
import { jsonReport } from "../report/json.js";
import { logText } from "../report/safe-text.js";
import { renderTerminal } from "../report/terminal.js";
import { renderTraces } from "../report/terminal-traces.js";
import { commandOfInstall, isCliInstalled } from "../run/installed.js";
import { messageOf } from "../util/errors.js";
import type { FileKind } from "../util/file-kinds.js";
import { appendToFile, removeOutput, writeFileAtomically } from "../util/files.js";
import { isWithin } from "../util/links.js";
import { checkOutputPaths, type Input, isStandardOutput, isStepSummary, type Output } from "./output-paths.js";
import { print, printJson, printStatus, styleOf } from "./print.js";

export interface OutputOptions {
  json?: boolean;
  markdown?: string;
  junit?: string;
  html?: string;
}

interface ReportFile {
  option: "markdown" | "junit" | "html";
  help: string;
  kind: FileKind;
  render(comparison: Comparison, context: ReportContext): Promise<string>;
  renderError(message: string, context: ReportContext): Promise<string>;
}

const REPORT_FILES: ReportFile[] = [
  {
    option: "markdown",
    help: "write the pull request comment to a file",
    kind: "Markdown report",
    render: async (comparison, context) => renderComment(comparison, context),
    renderError: async (message, context) => renderErrorComment(message, context),
  },
  {
    option: "junit",
    help: "write JUnit XML, with one case a fixture",
    kind: "JUnit report",
    render: async (comparison, context) => (await import("../report/junit.js")).renderJunit(comparison, context),
    renderError: async (message) => (await import("../report/junit.js")).renderErrorJunit(message),
  },
  {
    option: "html",
    help: "write the full report as one self-contained page",
    kind: "HTML report",
    render: async (comparison, context) => (await import("../report/html/write.js")).htmlReport(comparison, context),
    renderError: async (message) => (await import("../report/html/write.js")).htmlError(message),
  },
];

export function withOutputOptions(command: Command): Command {
  command.option("--json", "print the result as JSON, and nothing else");
  for (const { option, help } of REPORT_FILES) command.option(`--${option} <file>`, help);
  return command;
}

/** Refuses a bad path before anything runs, then removes the earlier reports. */
export function prepareOutputs(options: OutputOptions & { out?: string }, inputs: readonly Input[]): void {
  const reports = REPORT_FILES.flatMap(({ option, kind }): Output[] => {
    const path = options[option];
    return path === undefined ? [] : [{ label: `--${option}`, path, kind }];
  });
  const run: Output[] = options.out === undefined ? [] : [{ label: "--out", path: options.out, kind: "stored run" }];
  checkOutputPaths([...run, ...reports], inputs, options.json === true);
  // An earlier report must not outlive a run that is killed, nor be read as one of this run's test reports.
  for (const { path, kind } of reports) if (!isStepSummary(path, kind)) removeOutput(path, kind);
}

/** Puts the error in each report file that the command line names, even one that was itself refused. */
export async function deliverError(message: string, args: string[]): Promise<void> {
  const names = [...REPORT_FILES.map(({ option }) => option), "out", "base", "config"];
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" as const }]));
  const { values, positionals } = parseArgs({ args, options, strict: false });
  if (!["run", "report", "check"].includes(positionals[0] ?? "")) return;
  const paths = [...Object.values(values), ...(positionals[0] === "run" ? [] : positionals.slice(1))];
  const places = paths.filter((path) => typeof path === "string").map((path) => resolve(path));
  for (const { option, kind, renderError } of REPORT_FILES) {
    const path = values[option];
    if (typeof path !== "string" || (values.json && isStandardOutput(path))) continue;
    // A report in a place that is also meant for something else would be in that thing's way.
    if (places.filter((place) => isWithin(place, path) || isWithin(path, place)).length > 1 && !existsSync(path))
      continue;
    try {
      writeReport(path, kind, await renderError(message, { cli: ownCommand(), now: new Date() }));
    } catch (error) {
      if (messageOf(error) !== message) printStatus(logText(`error: ${messageOf(error)}`));
    }
  }
}

/** Writes the reports that were asked for, and sets the exit code. */
export async function deliver(comparison: Comparison, options: OutputOptions & { out?: string }): Promise<void> {
  const context: ReportContext = { cli: ownCommand(), now: new Date() };
  for (const { option, kind, render } of REPORT_FILES) {
    const path = options[option];
    if (path !== undefined) writeReport(path, kind, await render(comparison, context));
  }
  const paths = [options.out, ...REPORT_FILES.map(({ option }) => options[option])];
  const render = comparison.ofTraces ? renderTraces : renderTerminal;
  if (options.json) printJson(jsonReport(comparison, context.cli));
  else if (paths.some(isStandardOutput)) printStatus(render(comparison, context, styleOf(process.stderr)));
  else print(render(comparison, context, styleOf(process.stdout)));
  process.exitCode = EXIT_CODES[comparison.verdict];
}

function writeReport(path: string, kind: FileKind, text: string): void {
  if (isStandardOutput(path)) print(text);
  else if (path === "/dev/stderr") printStatus(text);
  else if (isStepSummary(path, kind)) appendToFile(path, `\n${text}\n`);
  else writeFileAtomically(path, text);
}

/** How to start this CLI again. A bare name that the project has not installed could fetch a stranger's package. */
export function ownCommand(): string {
  if (isCliInstalled(".")) return "npx trajectory-eval";
  const script = process.argv[1] ?? "";
  const known = commandOfInstall(script, process.env);
  if (known) return known;
  const nearby = relative(".", script);
  return `node ${shellWord((nearby.length < script.length ? nearby : script).replaceAll(sep, "/"))}`;
}
