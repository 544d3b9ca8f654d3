import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { parseArgs } from "node:util";
import type { Command } from "commander";
import { type Comparison, EXIT_CODES } from "../model/comparison.js";
import { renderComment, renderErrorComment } from "../report/comment.js";
import type { ReportContext } from "../report/context.js";
import { shellWord } from "../report/entry.js";
import { jsonReport } from "../report/json.js";
import { logText } from "../report/safe-text.js";
import { renderTerminal } from "../report/terminal.js";
import { isCliInstalled } from "../run/installed.js";
import { messageOf, UserError } from "../util/errors.js";
import { writeFileAtomically } from "../util/files.js";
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
  /** How such a file starts. */
  opening: string;
  render(comparison: Comparison, context: ReportContext): Promise<string>;
  renderError(message: string, context: ReportContext): Promise<string>;
}

const REPORT_FILES: ReportFile[] = [
  {
    option: "markdown",
    help: "write the pull request comment to a file",
    opening: "### ",
    render: async (comparison, context) => renderComment(comparison, context),
    renderError: async (message, context) => renderErrorComment(message, context),
  },
  {
    option: "junit",
    help: "write JUnit XML, with one case a fixture",
    opening: "<",
    render: async (comparison, context) => (await import("../report/junit.js")).renderJunit(comparison, context),
    renderError: async (message) => (await import("../report/junit.js")).renderErrorJunit(message),
  },
  {
    option: "html",
    help: "write the full report as one self-contained page",
    opening: "<",
    render: async (comparison, context) => (await import("../report/html/write.js")).htmlReport(comparison, context),
    renderError: async (message) => (await import("../report/html/write.js")).htmlError(message),
  },
];

export function withOutputOptions(command: Command): Command {
  command.option("--json", "print the result as JSON, and nothing else");
  for (const { option, help } of REPORT_FILES) command.option(`--${option} <file>`, help);
  // An earlier report must not outlive a run that is killed, nor be read as one of this run's test reports.
  return command.hook("preAction", () => {
    for (const file of REPORT_FILES) {
      const path = command.opts<OutputOptions>()[file.option];
      if (path !== undefined && holds(path, file)) removeFile(path);
    }
  });
}

/** Puts the error in each report file that the command line names, even one that was itself refused. */
export async function deliverError(message: string, args: string[]): Promise<void> {
  const options = Object.fromEntries(REPORT_FILES.map(({ option }) => [option, { type: "string" as const }]));
  const { values, positionals } = parseArgs({ args, options, strict: false });
  if (positionals[0] !== "run" && positionals[0] !== "report") return;
  for (const file of REPORT_FILES) {
    const path = values[file.option];
    try {
      // In `report --html run.json`, the file is an input that a slip made an output.
      if (typeof path !== "string" || (existsSync(path) && !holds(path, file))) continue;
      writeFileAtomically(path, await file.renderError(message, { cli: ownCommand(), now: new Date() }));
    } catch (error) {
      if (messageOf(error) !== message) printStatus(logText(`error: ${messageOf(error)}`));
    }
  }
}

function holds(path: string, { opening }: ReportFile): boolean {
  try {
    return statSync(path).isFile() && readFileSync(path).subarray(0, opening.length).toString() === opening;
  } catch {
    // Whatever keeps it from being read is reported when it is written.
    return false;
  }
}

function removeFile(path: string): void {
  try {
    rmSync(path);
  } catch (error) {
    throw new UserError(`${path}: cannot be replaced: ${messageOf(error)}`);
  }
}

/** Writes the reports that were asked for, and sets the exit code. */
export async function deliver(comparison: Comparison, options: OutputOptions): Promise<void> {
  const context: ReportContext = { cli: ownCommand(), now: new Date() };
  for (const { option, render } of REPORT_FILES) {
    const path = options[option];
    if (path !== undefined) writeFileAtomically(path, await render(comparison, context));
  }
  if (options.json) printJson(jsonReport(comparison, context.cli));
  else print(renderTerminal(comparison, context, styleOf(process.stdout)));
  process.exitCode = EXIT_CODES[comparison.verdict];
}

/** How to start this CLI again. A bare name that the project has not installed could fetch a stranger's package. */
export function ownCommand(): string {
  if (isCliInstalled(".")) return "npx trajectory-eval";
  const script = process.argv[1] ?? "";
  const nearby = relative(".", script);
  return `node ${shellWord((nearby.length < script.length ? nearby : script).replaceAll(sep, "/"))}`;
}
