import { realpathSync } from "node:fs";
import { structuredPatch } from "diff";
import type { Fixture } from "../../model/fixture.js";
import { type Failure, type GradedTrial, passed } from "../../model/trial.js";
import { openRun, type RunContext } from "../../run/context.js";
import { loadSuiteWithRedactedErrors } from "../../run/redacted-files.js";
import { runOnce } from "../../run/run-once.js";
import { selectFixtures } from "../../suite/select.js";
import { UserError } from "../../util/errors.js";
import { writeFileAtomically } from "../../util/files.js";
import { plainText } from "../../util/prose.js";
import { type Edit, type Guard, reviseFixture, type Session } from "./fixture.js";

/** Azure Pipelines, Jenkins and TeamCity may not set `CI`. */
const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "TF_BUILD", "JENKINS_URL", "TEAMCITY_VERSION"];

export interface AcceptOptions extends RunContext {
  configFile: string;
  ids: readonly string[];
  loosen: readonly Guard[];
  dryRun: boolean;
}

/** What became of one fixture. All of it is redacted. */
export interface Acceptance {
  id: string;
  /** `lines` are those of a unified diff. */
  diffs: { file: string; lines: string[] }[];
  /** What the fixture no longer asks for, and which values were loosened. */
  notes: string[];
  /** What the trial still fails. */
  failures: Failure[];
  skipped?: true;
  /** Why the fixture was left as it was. */
  refusal?: string;
}

/** Runs each fixture once, and rewrites its expected calls from what the agent did. */
export async function accept(options: AcceptOptions): Promise<Acceptance[]> {
  const { env, loosen, dryRun } = options;
  const sign = CI_VARIABLES.find((name) => !/^(?:|0|false)$/i.test(env[name] ?? ""));
  if (sign) {
    throw new UserError(
      `"accept" does not run in CI (${sign} is set), where it would approve any change unseen. Run it on your own machine, and commit the result.`,
    );
  }
  const suite = await loadSuiteWithRedactedErrors(options.configFile, options.env);
  // From the top of each file down, so that a later edit moves no line that was already reported.
  const fixtures = selectFixtures(suite.fixtures, options.ids).sort(
    (a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line,
  );
  const run = openRun(suite, options);
  const { privacy } = run;
  const trials = await runOnce(run, fixtures);
  const session: Session = { suite, secrets: privacy.secrets, loosen, texts: new Map() };
  const acceptOne = async (fixture: Fixture, trial: GradedTrial): Promise<Partial<Acceptance>> => {
    if (passed(trial)) return {};
    const { error, failures } = privacy.trial(trial, fixture);
    const broken = error ?? failures.find(({ check }) => ["agent", "recording", "maxTurns"].includes(check))?.message;
    if (broken) throw new UserError(`There is no whole path to accept: ${plainText(broken)}`);
    const idleFault = failures.find(({ check }) => check === "mocks");
    if (idleFault) {
      throw new UserError(
        `This is not the path that the fixture tests: ${plainText(idleFault.message)}. Mend or remove the mock first.`,
      );
    }
    const { edits, regraded, notes } = await reviseFixture(fixture, trial, session);
    for (const { path, after } of edits) {
      if (!dryRun) writeFileAtomically(realpathSync(path), after);
      session.texts.set(path, after);
    }
    return {
      diffs: edits.map((edit) => ({ file: edit.file, lines: privacy.excerpts(diffOf(edit)).split("\n") })),
      notes: notes.map((note) => privacy.excerpts(note)),
      failures: privacy.trial(regraded, fixture).failures,
    };
  };

  const results: Acceptance[] = [];
  for (const fixture of fixtures) {
    const trial = trials.get(fixture);
    const blank: Acceptance = { id: fixture.id, diffs: [], notes: [], failures: [] };
    try {
      results.push({ ...blank, ...(trial ? await acceptOne(fixture, trial) : { skipped: true }) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      results.push({ ...blank, refusal: privacy.excerpts(error.message) });
    }
  }
  return results;
}

function diffOf({ before, after }: Edit): string {
  const shown = (text: string): string =>
    `${text
      .replace(/^\ufeff/, "")
      .replace(/\r\n?/g, "\n")
      .trimEnd()}\n`;
  const { hunks } = structuredPatch("", "", shown(before), shown(after), undefined, undefined, { context: 2 });
  return hunks.flatMap(({ newStart, lines }) => [`@@ line ${newStart}`, ...lines]).join("\n");
}
