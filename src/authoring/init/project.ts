/** A folder of the user's repository, as `init` sees it. */
export interface Folder {
  /** From the repository's root, with forward slashes. Empty for the root itself. */
  path: string;
  has(name: string): boolean;
  /** Empty if there is no such file. */
  read(name: string): string;
}

/** The folder that `init` runs in, then each one above it, up to the repository's root. */
export type Folders = readonly [Folder, ...Folder[]];

export type Language = "node" | "python";

export interface Framework {
  /** Its heading in docs/frameworks.md, where it has one. */
  name: string;
  /** What the adapter has to return, as a sentence. */
  advice: string;
  /** The adapter's body. */
  code: string[];
}

export interface KnownFramework extends Framework {
  /** Any one of these dependencies shows that it is in use. */
  packages: string[];
}

export interface Step {
  uses?: string;
  with?: Record<string, string | number | boolean>;
  run?: string;
  "working-directory"?: string;
}

export interface TestRunner {
  name: string;
  run: string;
  report: string;
}

/** What was found, in the terms of the files to write. */
export interface Project {
  language: Language;
  /** Such as "Node, ES modules, pnpm". */
  summary: string;
  adapterFile: string;
  fixtureFolder: string;
  /** Starts Python with the project's packages. */
  interpreter?: string;
  /** Installs packages in the base commit's worktree, where the checkout's cannot serve. */
  baseInstall?: string;
  framework?: Framework;
  /** Whether its model requests will reach the gateway with no change to its code. */
  reusesModels: boolean;
  /** The variables that hold the keys of the model SDKs that it has. */
  modelKeys: string[];
  /** The call to show in the adapter: the framework's, or a general one. */
  recipe: Framework;
  build?: string;
  tests?: TestRunner;
  /** The workflow's steps that install tools and packages. */
  setUp: Step[];
  /** The command that the user has yet to run before the build and the tests can. */
  pendingInstall?: string;
  notes: string[];
}

/** For test reports and stored runs. It ignores its own content, so the user's .gitignore needs no edit. */
export const WORK_FOLDER = ".trajectory-eval";

export function pathIn(folder: Folder, name: string): string {
  return folder.path === "" ? name : `${folder.path}/${name}`;
}

export function runIn(folder: Folder, run: string): Step {
  return folder.path === "" ? { run } : { run, "working-directory": folder.path };
}

/** The nearest of these files, from the root. */
export function findUp(folders: Folders, names: readonly string[]): string | undefined {
  return folders.flatMap((folder) => names.filter(folder.has).map((name) => pathIn(folder, name)))[0];
}
