import * as z from "zod";
import { parseRun, prose, serializeRun } from "../baseline/run-format.js";
import type { Baseline } from "../model/baseline.js";
import type { Run } from "../model/run.js";
import { UserError } from "../util/errors.js";
import { parseJson } from "../util/json.js";
import type { Prose } from "../util/prose.js";

/** All that another job needs to report on this one: its run and what it was compared with, or why it has none. */
export type Outcome = { run: Run; baseline: Baseline; notes: Prose[] } | { error: string };

/** An outcome, as one job hands it to another. */
export interface Handover {
  /** Of the workflow run. */
  attempt: number;
  baseBranch?: string;
  outcome: Outcome;
}

const [OUTCOME_FILE, RUN_FILE, BASE_FILE] = ["outcome.json", "run.json", "base.json"];
export const HANDOVER_FILES = [OUTCOME_FILE, RUN_FILE, BASE_FILE];

const baseline = z.union([
  z.object({
    kind: z.literal("found"),
    standsInFor: z.object({ commit: z.string(), commitsBehind: z.int().nonnegative() }).optional(),
  }),
  z.object({ kind: z.enum(["absent", "expired", "unreadable"]), reason: prose }),
  z.object({ kind: z.literal("none") }),
]);
const manifest = z.object({
  version: z.literal(1),
  attempt: z.int().min(1),
  baseBranch: z.string().optional(),
  outcome: z.union([z.object({ error: z.string() }), z.object({ baseline, notes: z.array(prose) })]),
});

export function packHandover({ outcome, ...rest }: Handover): Record<string, string> {
  const describe = (stated: object): string => `${JSON.stringify({ version: 1, ...rest, outcome: stated })}\n`;
  if ("error" in outcome) return { [OUTCOME_FILE]: describe(outcome) };
  return {
    [OUTCOME_FILE]: describe({ baseline: { ...outcome.baseline, run: undefined }, notes: outcome.notes }),
    [RUN_FILE]: serializeRun(outcome.run),
    ...(outcome.baseline.kind === "found" && { [BASE_FILE]: serializeRun(outcome.baseline.run) }),
  };
}

/** The files are untrusted: they may come from a fork. */
export function unpackHandover(files: ReadonlyMap<string, string>, label: string): Handover {
  const textOf = (name: string): string => {
    const text = files.get(name);
    if (text === undefined) throw new UserError(`${label} has no ${name}. Run the workflow again.`);
    return text;
  };
  const runOf = (name: string): Run => parseRun(textOf(name), `${label}, ${name}`);
  const { attempt, baseBranch, outcome } = readManifest(textOf(OUTCOME_FILE), label);
  if ("error" in outcome) return { attempt, baseBranch, outcome };
  const base = outcome.baseline.kind === "found" ? { ...outcome.baseline, run: runOf(BASE_FILE) } : outcome.baseline;
  return { attempt, baseBranch, outcome: { run: runOf(RUN_FILE), baseline: base, notes: outcome.notes } };
}

function readManifest(text: string, label: string): z.infer<typeof manifest> {
  try {
    return manifest.parse(parseJson(text));
  } catch {
    throw new UserError(
      `${label} has an ${OUTCOME_FILE} that cannot be read. Use the same release of the Action in every job.`,
    );
  }
}
