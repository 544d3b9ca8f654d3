import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { PLACEHOLDER_TOOL } from "../../model/placeholder.js";
import { findConfigFile } from "../../run/config-file.js";
import { readTextFile, writeNewFile } from "../../util/files.js";
import { findRoot, type Git, GitError, gitWith } from "../../util/git.js";
import { LIMITS } from "../../util/limits.js";
import { relativePath } from "../../util/paths.js";
import { schemaLink } from "../schema-link.js";
import { renderAdapter } from "./adapter.js";
import { inspectNode } from "./node.js";
import { installsOnlyUs } from "./node-packages.js";
import { type Folder, type Folders, type Language, type Project, WORK_FOLDER } from "./project.js";
import { inspectPython, isPythonProject } from "./python.js";
import { asksElsewhere } from "./reuse.js";
import { IGNORE_FILE, renderConfig, renderFixture } from "./suite.js";
import { namesOf, renderWorkflow, runsSuite } from "./workflow.js";

const ADAPTERS = { node: ["eval-agent.js", "eval-agent.mjs", "eval-agent.cjs"], python: ["eval_agent.py"] };

/** A file, named from the working folder, with its text or the reason to leave it out. */
export type Planned = { file: string; text: string } | { file: string; skipped: string };

export interface Initialised {
  project: Project;
  /** From the repository's root. Empty for the root itself. */
  folder: string;
  branch: string;
  /** The name of the required check, if a workflow was written. */
  check?: string;
  files: Planned[];
  /** The adapter and its fixture, while the adapter still calls the placeholder. */
  placeholder?: { adapter: string; fixture: string };
  notes: string[];
}

/** Sets up the working folder, and changes no file that exists. */
export async function initialise(options: { language?: Language; env: NodeJS.ProcessEnv }): Promise<Initialised> {
  const git = gitWith(options.env);
  const gitRoot = await findRoot(git, ".").catch(orNothing);
  const root = gitRoot ?? resolve(".");
  const folders = foldersUpTo(root, resolve("."));
  const [here] = folders;
  const found = inspect(folders, options.language);
  const reusesModels = found.reusesModels && !(await asksElsewhere(git, gitRoot !== undefined));
  const project = { ...found, reusesModels, adapterFile: ADAPTERS[found.language].find(here.has) ?? found.adapterFile };
  const { branch, note } = await findDefaultBranch(git);
  const configFile = findConfigFile();
  const hasConfig = here.has(configFile);
  const { adapterFile } = project;
  const fixtureFile = `${project.fixtureFolder}/first.trajectory.yml`;
  const usesPlaceholder = here.has(adapterFile) ? here.read(adapterFile).includes(PLACEHOLDER_TOOL) : !hasConfig;
  const workflow = planWorkflow(root, here, renderWorkflow(here, branch, project));

  const files = [
    plan(configFile, renderConfig(project, schemaLink("config", configFile))),
    plan(adapterFile, renderAdapter(project), hasConfig && "the config names your agent"),
    plan(
      fixtureFile,
      renderFixture(schemaLink("fixture", fixtureFile)),
      (hasConfig || !usesPlaceholder) && `you have your own ${hasConfig ? "config" : "adapter"}`,
    ),
    plan(`${WORK_FOLDER}/.gitignore`, IGNORE_FILE),
    workflow,
  ];
  const fresh = files.filter((planned) => "text" in planned);
  // The config comes last: after a failed write, its absence lets a second `init` finish the rest.
  for (const { file, text } of fresh.toReversed()) writeNewFile(file, text);

  const notes = [...project.notes];
  if (note && "text" in workflow) {
    notes.push(
      gitRoot
        ? note
        : `This is no git repository. The workflow takes this folder for its root, and ${branch} for its branch.`,
    );
  }
  if (gitRoot && here.has("node_modules") && !(await git(".", "check-ignore", "node_modules").catch(orNothing))) {
    notes.push('Git does not ignore node_modules. Add a line "node_modules" to .gitignore before you commit.');
  }
  if (gitRoot && fresh.length > 0) {
    const ignored = await git(".", "check-ignore", "--", ...fresh.map(({ file }) => file)).catch(orNothing);
    if (ignored)
      notes.push(`Git ignores files that CI needs. Add them with: git add -f ${ignored.split(/\r?\n/).join(" ")}`);
  }
  return {
    project,
    folder: here.path,
    branch,
    check: "text" in workflow ? namesOf(here).job : undefined,
    files,
    placeholder: usesPlaceholder ? { adapter: adapterFile, fixture: fixtureFile } : undefined,
    notes,
  };
}

function orNothing(error: unknown): undefined {
  if (!(error instanceof GitError)) throw error;
  return undefined;
}

function readIfPresent(path: string): string {
  return existsSync(path) && statSync(path).isFile()
    ? readTextFile(path, LIMITS.projectFileBytes, relativePath(".", path))
    : "";
}

function foldersUpTo(root: string, dir: string): Folders {
  const folder: Folder = {
    path: relativePath(root, dir),
    has: (name) => existsSync(join(dir, name)),
    read: (name) => readIfPresent(join(dir, name)),
  };
  return folder.path === "" || dirname(dir) === dir ? [folder] : [folder, ...foldersUpTo(root, dirname(dir))];
}

function inspect(folders: Folders, language: Language | undefined): Project {
  const python = (): Project => inspectPython(folders, process.platform);
  if (language !== undefined) return language === "python" ? python() : inspectNode(folders);
  if (!isPythonProject(folders[0])) return inspectNode(folders);
  if (!folders[0].has("package.json")) return python();
  // A Python project may have a package.json only to install this CLI.
  if (installsOnlyUs(folders[0])) return python();
  const node = inspectNode(folders);
  const isNode = node.framework !== undefined || (python().framework === undefined && (node.build ?? node.tests));
  const [chosen, other] = isNode ? [node, "python"] : [python(), "node"];
  const note = `This folder has both Node and Python. If the choice is wrong, delete these files and add --language ${other}.`;
  return { ...chosen, notes: [...chosen.notes, note] };
}

async function findDefaultBranch(git: Git): Promise<{ branch: string; note?: string }> {
  const ask = (...args: string[]): Promise<string | undefined> => git(".", ...args).catch(orNothing);
  const remoteHead = await ask("symbolic-ref", "refs/remotes/origin/HEAD");
  if (remoteHead) return { branch: remoteHead.replace("refs/remotes/origin/", "") };
  const usual = ["refs/remotes/origin", "refs/heads"].flatMap((place) => [`${place}/main`, `${place}/master`]);
  const existing = (await ask("for-each-ref", "--format=%(refname)", ...usual))?.split(/\r?\n/) ?? [];
  const known = usual.find((ref) => existing.includes(ref))?.replace(/.*\//, "");
  if (known) return { branch: known };
  const branch = (await ask("symbolic-ref", "--short", "HEAD")) ?? "main";
  return {
    branch,
    note: `Git does not say which branch is the default. If it is not ${branch}, correct the workflow.`,
  };
}

function plan(file: string, text: string, reasonToSkip: string | false = false): Planned {
  const skipped = existsSync(file) ? "it exists" : reasonToSkip;
  return skipped ? { file, skipped } : { file, text };
}

function planWorkflow(root: string, here: Folder, text: string): Planned {
  const dir = join(root, ".github", "workflows");
  const existing = globSync("*.{yml,yaml}", { cwd: dir }).find((name) =>
    runsSuite(readIfPresent(join(dir, name)), here),
  );
  const file = relativePath(".", join(dir, `${namesOf(here).job}.yml`));
  return plan(file, text, existing !== undefined && `${existing} already runs this config`);
}
