import { UserError } from "../../util/errors.js";
import { isObject, type JsonObject, tryParseJson } from "../../util/json.js";
import { type Folder, type Folders, pathIn, runIn, type Step } from "./project.js";

export interface PackageManager {
  name: "npm" | "pnpm" | "yarn" | "bun";
  /** Where packages are installed from: the workspace's root, if there is one. */
  home: Folder;
  /** Goes before an installed program's name. It never fetches one. */
  exec: string;
  steps: Step[];
}

const LOCKFILES = [
  ["pnpm-lock.yaml", "pnpm"],
  ["yarn.lock", "yarn"],
  ["bun.lock", "bun"],
  ["bun.lockb", "bun"],
  ["package-lock.json", "npm"],
  ["npm-shrinkwrap.json", "npm"],
] as const;
const EXEC = { npm: "npx --no-install", pnpm: "pnpm exec", yarn: "yarn run", bun: "bun run" };
/** A later pnpm refuses these lockfile versions. */
const PNPM_FOR_LOCKFILE: Record<string, string> = { 5: "7", 6: "8" };

export function manifestOf(folder: Folder): JsonObject {
  if (!folder.has("package.json")) return {};
  const manifest = tryParseJson(folder.read("package.json"));
  if (isObject(manifest)) return manifest;
  throw new UserError(`${pathIn(folder, "package.json")}: not a JSON object. Correct it, and run "init" again.`);
}

export function isWorkspaceRoot(folder: Folder): boolean {
  return manifestOf(folder).workspaces !== undefined || /^packages:/m.test(folder.read("pnpm-workspace.yaml"));
}

export function findPackageManager(folders: Folders): PackageManager {
  const locksIn = (folder: Folder): PackageManager["name"][] =>
    LOCKFILES.filter(([file]) => folder.has(file)).map(([, name]) => name);
  const [here] = folders;
  // A lockfile further up covers this package only if it is a workspace's.
  const ownsPackages = locksIn(here).length > 0;
  const home =
    (ownsPackages ? here : folders.find(isWorkspaceRoot)) ??
    folders.find((folder) => folder.has("package.json")) ??
    here;
  const [, declared, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(String(manifestOf(home).packageManager)) ?? [];
  const unlocked = home.has("pnpm-workspace.yaml") ? "pnpm" : "npm";
  const name = (declared as PackageManager["name"] | undefined) ?? locksIn(home)[0] ?? unlocked;
  const commands = installCommands(name, version, home, locksIn(home).includes(name));
  return { name, home, exec: EXEC[name], steps: commands.map((command) => runIn(home, command)) };
}

function installCommands(
  name: PackageManager["name"],
  version: string | undefined,
  home: Folder,
  locked: boolean,
): string[] {
  const install = `${name} install${locked ? " --frozen-lockfile" : ""}`;
  const getTool = (spec: string): string => `npm install --global ${spec}`;
  switch (name) {
    case "npm":
      return [locked ? "npm ci" : "npm install"];
    case "pnpm": {
      const lockVersion = /^lockfileVersion: ['"]?(\d+)/m.exec(home.read("pnpm-lock.yaml"))?.[1] ?? "";
      return [getTool(`pnpm@${version ?? PNPM_FOR_LOCKFILE[lockVersion] ?? "10"}`), install];
    }
    case "bun":
      return [getTool(`bun@${version ?? "1"}`), install];
    case "yarn": {
      const classic = version ? version.startsWith("1.") : !/^__metadata:/m.test(home.read("yarn.lock"));
      if (classic) return [getTool(`yarn@${version ?? "1"}`), install];
      return [getTool("corepack"), "corepack enable", `yarn install --${locked ? "" : "no-"}immutable`];
    }
  }
}

export function installsOnlyUs(folder: Folder): boolean {
  const { scripts, dependencies, devDependencies } = manifestOf(folder);
  const names = [scripts, dependencies, devDependencies].flatMap((group) =>
    isObject(group) ? Object.keys(group) : [],
  );
  return names.length === 1 && names[0] === "trajectory-eval";
}
