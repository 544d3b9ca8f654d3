import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { HOME } from "../model/home.js";

/** Installed from git, the package keeps its dist folder. Packed from that folder, it has none. */
const PACKAGE_FOLDERS = ["node_modules/trajectory-eval/dist", "node_modules/trajectory-eval"];

/** How `file` names its schema, in a way that holds in every clone: the project's installed copy, else the published one. */
export function schemaLink(name: "config" | "fixture", file: string): string {
  const inPackage = `schemas/${name}.json`;
  for (let dir = dirname(resolve(file)), up = ""; ; dir = dirname(dir), up += "../") {
    const installed = PACKAGE_FOLDERS.find((folder) => existsSync(join(dir, folder, inPackage)));
    if (installed) return `${up || "./"}${installed}/${inPackage}`;
    // A copy above the repository is on this machine only.
    if (existsSync(join(dir, ".git")) || dirname(dir) === dir) break;
  }
  return `https://raw.githubusercontent.com/${HOME.repository}/${HOME.ref}/dist/${inPackage}`;
}
