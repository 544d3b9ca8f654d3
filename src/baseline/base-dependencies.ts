import { constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { copyFile, mkdir, readdir, readlink, symlink } from "node:fs/promises";
import { basename, delimiter, dirname, join, relative, resolve, sep } from "node:path";
import { UserError } from "../util/errors.js";
import { type Git, withoutRepositoryVariables } from "../util/git.js";
import { canonicalJson, isObject, type Json, tryParseJson } from "../util/json.js";
import { CHECKOUT_VARIABLE } from "../util/python.js";
import { withOwnVenv } from "./base-python.js";
import { inScratch, isInside, type Trees } from "./worktree.js";

// A base that runs on the head's packages fails wherever those break the head, and so would excuse the regression.

const NODE_LOCK = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/;
const PATCH = /(^|\/)patches\/[^/]+\.patch$/;
const PYTHON_LOCK = /(^|\/)(uv\.lock|poetry\.lock|pdm\.lock|Pipfile\.lock)$/;
const REQUIREMENTS = /(^|\/)([^/]*requirements[^/]*|requirements\/[^/]+|constraints)\.txt$/;
const PYTHON_MANIFEST = /(^|\/)(pyproject\.toml|setup\.py|setup\.cfg|Pipfile)$/;
const INSTALLED_FIELDS = ["dependencies", "devDependencies", "optionalDependencies"];
const CACHES = new Set([".cache", ".vite", ".vite-temp"]);
const REMEDY =
  'Set "baseInstall" in the config to the command that installs the dependencies, such as "npm ci" or "uv sync".';

/** Gives the worktree a copy of the checkout's node_modules, or throws where the base needs other packages. */
export async function reuseDependencies(git: Git, trees: Trees, configDir: string, signal: AbortSignal): Promise<void> {
  const { checkout, scratch } = trees;
  const listings = [await git(checkout, "ls-files", "-z"), await git(scratch, "ls-files", "-z")];
  const files = [...new Set(listings.flatMap((listing) => listing.split("\0")))];
  const manifests = files.filter((file) => basename(file) === "package.json" && !file.includes("node_modules/"));
  const projects = [...ancestorsOf(checkout, configDir), ...manifests.map((file) => join(checkout, dirname(file)))];
  const installed = [...new Set(projects)].filter(
    (dir) => existsSync(join(dir, "node_modules")) && !existsSync(inScratch(trees, join(dir, "node_modules"))),
  );

  const locked = files.filter((file) => PYTHON_LOCK.test(file)).map((file) => join(checkout, dirname(file)));
  const decidesPackages = (file: string): boolean => {
    const dir = join(checkout, dirname(file));
    const isUnlocked = PYTHON_MANIFEST.test(file) && !locked.some((project) => isInside(project, dir));
    if (isUnlocked || PYTHON_LOCK.test(file) || REQUIREMENTS.test(file)) {
      const project = basename(dirname(file)) === "requirements" ? dirname(dir) : dir;
      return isInside(project, configDir) || isInside(configDir, project);
    }
    const forNode = NODE_LOCK.test(file) || PATCH.test(file) || basename(file) === "package.json";
    return forNode && installed.some((project) => isInside(project, dir));
  };
  const changed = files.find(
    (file) => decidesPackages(file) && essenceOf(join(checkout, file)) !== essenceOf(join(scratch, file)),
  );
  if (changed) throw new UserError(`Its dependencies differ from this checkout's, going by ${changed}. ${REMEDY}`);
  const copied = manifests.flatMap((file) => copiedLocalPackages(checkout, join(checkout, file)));
  if (copied.length > 0) {
    throw new UserError(`node_modules holds a copy of this checkout's own package "${copied[0]}". ${REMEDY}`);
  }

  for (const dir of installed) {
    if (existsSync(inScratch(trees, dir))) await copyPackages(trees, join(dir, "node_modules"), signal);
  }
}

/** The environment of the base, in which whatever led into the checkout leads into the worktree. */
export function baseEnv(env: NodeJS.ProcessEnv, trees: Trees, configDir: string): NodeJS.ProcessEnv {
  // A path that only the checkout has, such as a virtual environment, stays usable.
  const moved = (path: string): string => (existsSync(inScratch(trees, path)) ? inScratch(trees, path) : path);
  const result = withoutRepositoryVariables(env);
  for (const [name, value] of Object.entries(result)) {
    if (value?.includes(trees.checkout)) result[name] = value.split(delimiter).map(moved).join(delimiter);
  }
  result[CHECKOUT_VARIABLE] = configDir;
  // A Python project that was installed from the checkout, editable or not, would be imported from there.
  const folders = ancestorsOf(trees.scratch, inScratch(trees, configDir));
  const pythonRoots = folders
    .filter((dir) => existsSync(join(dir, "pyproject.toml")) || existsSync(join(dir, "setup.py")))
    .flatMap((dir) => (existsSync(join(dir, "src", "__init__.py")) ? [dir] : [join(dir, "src"), dir]))
    .filter((dir) => existsSync(dir));
  if (pythonRoots.length > 0) result.PYTHONPATH = [...pythonRoots, result.PYTHONPATH].filter(Boolean).join(delimiter);
  return withOwnVenv(result, folders);
}

/** `dir` and the folders above it, up to `root`. */
function ancestorsOf(root: string, dir: string): string[] {
  return dir === root || dir === dirname(dir) ? [dir] : [dir, ...ancestorsOf(root, dirname(dir))];
}

/** What a file says about packages, apart from line ends and, in a manifest, from scripts and the like. */
function essenceOf(path: string): string | undefined {
  if (basename(path) !== "package.json") {
    return existsSync(path) ? readFileSync(path, "latin1").replaceAll("\r\n", "\n") : undefined;
  }
  const manifest = readManifest(path);
  return canonicalJson([...INSTALLED_FIELDS, "overrides", "resolutions"].map((field) => manifest[field] ?? {}));
}

function readManifest(path: string): Record<string, Json> {
  const manifest = existsSync(path) ? tryParseJson(new TextDecoder().decode(readFileSync(path))) : undefined;
  return isObject(manifest) ? manifest : {};
}

/** Yarn and pnpm install a `file:` folder by copying it, so what is installed is the head's code. */
function copiedLocalPackages(checkout: string, manifestPath: string): string[] {
  const manifest = readManifest(manifestPath);
  const dir = dirname(manifestPath);
  const wanted = INSTALLED_FIELDS.map((field) => manifest[field]).flatMap((group) =>
    isObject(group) ? Object.entries(group) : [],
  );
  return wanted.flatMap(([name, range]) => {
    if (typeof range !== "string" || !/^(file:|workspace:|\.\.?\/)/.test(range) || /\.t(ar\.)?gz$/.test(range))
      return [];
    const place = ancestorsOf(checkout, dir)
      .map((folder) => join(folder, "node_modules", name))
      .find((path) => existsSync(path));
    return place && relative(checkout, realpathSync(place)).split(sep).includes("node_modules") ? [name] : [];
  });
}

/**
 * A copy and not a link: a build may write into node_modules, and a linked package would resolve its own imports,
 * workspace packages among them, in the checkout.
 */
async function copyPackages(trees: Trees, from: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await mkdir(inScratch(trees, from));
  const entries = await readdir(from, { withFileTypes: true });
  await Promise.all(
    entries.map(async (entry) => {
      const source = join(from, entry.name);
      const target = inScratch(trees, source);
      if (entry.isFile()) await copyFile(source, target, constants.COPYFILE_FICLONE);
      else if (entry.isSymbolicLink()) {
        // On Windows a junction needs no privilege, but can lead only to a folder. Elsewhere the type is ignored.
        const type = existsSync(source) && statSync(source).isFile() ? "file" : "junction";
        await symlink(inScratch(trees, resolve(from, await readlink(source))), target, type);
      }
    }),
  );
  for (const entry of entries) {
    const isCache = basename(from) === "node_modules" && CACHES.has(entry.name);
    if (entry.isDirectory() && !isCache) await copyPackages(trees, join(from, entry.name), signal);
  }
}
