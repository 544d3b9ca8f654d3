import { createHash } from "node:crypto";
import { existsSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { WORLD_COMMANDS, type World } from "../model/world.schema.js";
import { messageOf, UserError } from "../util/errors.js";
import { isObject, type Json } from "../util/json.js";
import { memo } from "../util/memo.js";
import { type Place, quote } from "../util/place.js";
import { soundFields } from "../util/shape.js";
import { walkTree } from "../util/tree.js";

/** Reads the `world` of the config, and lays each fixture's over it. Each seed folder is read once. */
export class Worlds {
  private readonly digests = new Map<string, string>();
  private readonly shared: World | undefined;

  /** `dir` is the config's folder, and every `file` is relative to it. */
  constructor(
    private readonly dir: string,
    file: string,
    written: Json | undefined,
    place: Place,
  ) {
    this.shared = this.read(file, written, place);
  }

  read(file: string, written: Json | undefined, place: Place): World | undefined {
    if (!isObject(written)) return this.shared;
    const own = soundFields<Record<string, string>>(written, place);
    const places = { ...this.shared?.places };
    const world: World = { ...this.shared, places };
    for (const key of [...WORLD_COMMANDS, "files"] as const) {
      const value = own[key];
      if (value === undefined) continue;
      places[key] = `${file}:${place.at(key).line}`;
      if (key === "files") Object.assign(world, this.readSeed(value, dirname(file), place.at(key)));
      else world[key] = value;
    }
    return world;
  }

  private readSeed(name: string, beside: string, place: Place): Pick<World, "files" | "folder"> {
    const path = [resolve(this.dir, beside, name), resolve(this.dir, name)].find(existsSync);
    try {
      if (path === undefined || !statSync(path).isDirectory()) {
        throw new UserError("is not a folder. Give the path of one, from this file's folder or the config's.");
      }
      return { files: memo(this.digests, path, () => digestOf(path)), folder: relative(this.dir, path) };
    } catch (error) {
      const problem = error instanceof UserError ? error.message : `cannot be read (${messageOf(error)}).`;
      place.report(`${quote(name)} in "world.files" ${problem}`);
      return {};
    }
  }
}

function digestOf(root: string): string {
  const hash = createHash("sha256");
  for (const [path, entry] of walkTree(root)) {
    hash.update(`\0${path}\0`);
    if (entry.isFile()) hash.update(readFileSync(join(root, path)));
    else if (entry.isSymbolicLink()) hash.update(targetInside(root, path));
    else throw new UserError(`holds ${quote(path)}, which is no file, folder or link. Remove it.`);
  }
  return hash.digest("hex").slice(0, 16);
}

/** Through any other link, trials would share a file, and could change the real one. */
function targetInside(root: string, path: string): string {
  const target = readlinkSync(join(root, path));
  if (!isAbsolute(target) && join(dirname(path), target).split(sep)[0] !== "..") return target;
  throw new UserError(
    `holds the link ${quote(path)}, which would lead out of a trial's copy. Put the file in its place, or make the link in "setup".`,
  );
}
