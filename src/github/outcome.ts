import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readRunFile } from "../baseline/run-file.js";
import { linesOfRun } from "../baseline/run-format.js";
import { type Baseline, baselineSchema } from "../model/baseline.js";
import { prose } from "../model/content.js";
import type { Run } from "../model/run.js";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { parseJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import type { Texts } from "./artifacts.js";

const failed = z.object({ error: z.string() });
const compared = z.object({ baseline: baselineSchema, notes: z.array(prose) });
/** outcome.json. The runs are files of their own. */
const manifest = z.object({
  version: z.literal(1),
  /** Of the workflow run. */
  attempt: z.int().min(1),
  baseBranch: z.string().optional(),
  outcome: z.union([failed, compared]),
});
type Manifest = z.infer<typeof manifest>;

/** All that another job needs to report on this one: its run and what it was compared with, or why it has none. */
export type Outcome =
  (Omit<z.infer<typeof compared>, "baseline"> & { run: Run; baseline: Baseline }) | z.infer<typeof failed>;

/** An outcome, as one job hands it to another. */
export type Handover = Omit<Manifest, "version" | "outcome"> & { outcome: Outcome };

const [OUTCOME_FILE, RUN_FILE, BASE_FILE] = ["outcome.json", "run.json", "base.json"];
export const HANDOVER_FILES = [OUTCOME_FILE, RUN_FILE, BASE_FILE];

export function packHandover({ outcome, ...rest }: Handover): Texts {
  const describe = (stated: object): string => `${JSON.stringify({ version: 1, ...rest, outcome: stated })}\n`;
  if ("error" in outcome) return { [OUTCOME_FILE]: describe(outcome) };
  return {
    [OUTCOME_FILE]: describe({ ...outcome, run: undefined, baseline: { ...outcome.baseline, run: undefined } }),
    [RUN_FILE]: linesOfRun(outcome.run),
    ...(outcome.baseline.kind === "found" && { [BASE_FILE]: linesOfRun(outcome.baseline.run) }),
  };
}

/** The files are untrusted: they may come from a fork. */
export function unpackHandover(folder: string, label: string): Handover {
  const pathOf = (name: string): string => {
    if (!existsSync(join(folder, name))) throw new UserError(`${label} has no ${name}. Run the workflow again.`);
    return join(folder, name);
  };
  const runOf = (name: string): Run => readRunFile(pathOf(name), `${label}, ${name}`);
  const { version: _, outcome, ...rest } = readManifest(pathOf(OUTCOME_FILE), label);
  if ("error" in outcome) return { ...rest, outcome };
  const base = outcome.baseline.kind === "found" ? { ...outcome.baseline, run: runOf(BASE_FILE) } : outcome.baseline;
  return { ...rest, outcome: { ...outcome, run: runOf(RUN_FILE), baseline: base } };
}

function readManifest(path: string, label: string): Manifest {
  try {
    return manifest.parse(parseJson(readTextFile(path, LIMITS.traceBytes)));
  } catch {
    throw new UserError(
      `${label} has an ${OUTCOME_FILE} that cannot be read. Use the same release of the Action in every job.`,
    );
  }
}
