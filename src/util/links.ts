import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "./errors.js";

const MAX_LINKS = 40;

/**
 * Where a write to `path` would land, which need not exist. A link that a project holds may have come with a pull
 * request, so it must lead to a place in that project. The system's own, such as `/tmp` on macOS, are followed.
 */
export function followLinks(path: string, followed = 0): string {
  const absolute = resolve(path);
  if (dirname(absolute) === absolute) return absolute;
  const folder = followLinks(dirname(absolute), followed);
  const here = join(folder, basename(absolute));
  if (!lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink()) return here;
  if (followed >= MAX_LINKS) throw new UserError("its symbolic links form a loop. Give another path.");
  const target = followLinks(resolve(folder, readlinkSync(here)), followed + 1);
  const project = projectOf(folder);
  if (project === undefined || (isWithin(project, target) && !isWithin(join(project, ".git"), target))) return target;
  throw new UserError(
    `${relative(".", here)} is a symbolic link out of the project, to ${target}. Remove the link, or give that path itself.`,
  );
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The repository that holds a folder, or else the working folder if that does. */
function projectOf(folder: string): string | undefined {
  for (let root = folder; dirname(root) !== root; root = dirname(root)) {
    if (existsSync(join(root, ".git"))) return root;
  }
  const working = realpathSync(".");
  return isWithin(working, folder) ? working : undefined;
}
