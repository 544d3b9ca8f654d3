import { existsSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { isObject, tryParseJson } from "../util/json.js";

/** Whether `npx trajectory-eval` in this folder runs the project's own copy, rather than fetching that name from npm. */
export function isCliInstalled(dir: string): boolean {
  const here = resolve(dir);
  if (existsSync(join(here, "node_modules", "trajectory-eval", "package.json"))) return true;
  return dirname(here) !== here && isCliInstalled(dirname(here));
}

/** npm 12 fetches from git only with the flag, and earlier versions let it pass. */
export function npxFromGit(source: string): string {
  return `npx --allow-git=root ${source}`;
}

/** How to start `script` again, if npx fetched it from GitHub or it is installed globally: so a Python project has it. */
export function commandOfInstall(script: string, env: NodeJS.ProcessEnv): string | undefined {
  const npxFolder = /^.*[\\/]_npx[\\/][^\\/]+/.exec(script)?.[0];
  if (npxFolder === undefined) {
    // npm puts a `.bin` on PATH only while it runs.
    const isOnPath = env.PATH?.split(delimiter).includes(dirname(script)) && basename(dirname(script)) !== ".bin";
    return isOnPath && basename(script) === "trajectory-eval" ? "trajectory-eval" : undefined;
  }
  const file = join(npxFolder, "package.json");
  const manifest = existsSync(file) ? tryParseJson(readFileSync(file, "utf8")) : undefined;
  const source = isObject(manifest) && isObject(manifest.dependencies) && manifest.dependencies["trajectory-eval"];
  return typeof source === "string" && /^github:[\w./#-]+$/.test(source) ? npxFromGit(source) : undefined;
}
