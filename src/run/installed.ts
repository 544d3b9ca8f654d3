import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** Whether `npx trajectory-eval` in this folder runs the project's own copy, rather than fetching that name from npm. */
export function isCliInstalled(dir: string): boolean {
  const here = resolve(dir);
  if (existsSync(join(here, "node_modules", "trajectory-eval", "package.json"))) return true;
  return dirname(here) !== here && isCliInstalled(dirname(here));
}
