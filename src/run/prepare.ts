import type { Config } from "../model/config.js";
import { secretsInDotenvFiles } from "../privacy/secrets.js";
import type { Specs } from "../specs/read.js";
import { UserError } from "../util/errors.js";
import { prose } from "../util/prose.js";
import { runShellCommand } from "../util/shell.js";
import { clip } from "../util/text.js";
import type { SuiteRun } from "./context.js";

/** All that comes before the first trial. */
export async function prepare(run: SuiteRun): Promise<Specs> {
  await buildAgent(run);
  return runSpecs(run);
}

export async function buildAgent({ suite: { dir, config }, env, signal, progress, privacy }: SuiteRun): Promise<void> {
  if (config.build === undefined) return;
  const { excerpts: redact } = privacy;
  progress({ kind: "command", purpose: "build", command: redact(config.build) });
  const { exitCode, output } = await runShellCommand(config.build, { cwd: dir, env, signal });
  // It may have written a `.env`, and printed from it.
  privacy.learn(secretsInDotenvFiles(dir));
  signal.throwIfAborted();
  if (exitCode === 0) return;
  throw new UserError(
    redact(`The build failed, so no fixture ran: ${describeFailure(config.build, exitCode, output)}`),
  );
}

/** An image lies outside the checkout, so a build of the base replaces the head's, and the other way round. */
export function buildsSharedImage({ build, agent }: Config): boolean {
  return build !== undefined && /\b(docker|podman|nerdctl)\b/.test(JSON.stringify([build, agent]));
}

export function describeFailure(command: string, exitCode: number, output: string): string {
  const printed = output.trim() === "" ? "It printed nothing." : `It printed:\n${output.trimEnd()}`;
  return `"${command}" exited with code ${exitCode}. ${printed}`;
}

/** Runs the repo's ordinary tests, whose failures are data, and reads their reports. */
export async function runSpecs(run: SuiteRun): Promise<Specs> {
  const specs = await gatherSpecs(run);
  return {
    totals: specs.totals,
    notes: specs.notes.map(run.privacy.prose),
    resultOf(spec) {
      const result = specs.resultOf(spec);
      return result.reason ? { ...result, reason: run.privacy.prose(result.reason) } : result;
    },
  };
}

async function gatherSpecs({ suite: { dir, config }, env, signal, progress, privacy }: SuiteRun): Promise<Specs> {
  const { excerpts: redact } = privacy;
  if (config.specs === undefined) {
    return { notes: [], resultOf: () => ({ state: "unknown", reason: prose`the config has no ${"specs"}` }) };
  }
  const { run: command, reports } = config.specs;
  const { readSpecs } = await import("../specs/read.js");
  if (command === undefined) return readSpecs({ dir, reports });

  progress({ kind: "command", purpose: "specs", command: redact(command) });
  const notBefore = Date.now();
  const { exitCode, output } = await runShellCommand(command, { cwd: dir, env, signal });
  privacy.learn(secretsInDotenvFiles(dir));
  signal.throwIfAborted();
  const specs = await readSpecs({ dir, reports, notBefore, ending: { exitCode, output } });
  if (exitCode === 0 || (specs.totals !== undefined && !specs.runFailed)) return specs;
  const lastWords = clip(redact(output).trim().split(/\r?\n/).slice(-3).join(" "), 300) || "no output";
  return { ...specs, notes: [...specs.notes, prose`${command} exited with code ${exitCode}: ${lastWords}.`] };
}
