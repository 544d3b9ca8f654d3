import { existsSync } from "node:fs";
import { CONFIG_FILES, DEFAULT_CONFIG_FILE } from "../model/config.js";
import { UserError } from "../util/errors.js";

/** The config that was named, or else the one in the current folder. With none, the name that it would have. */
export function findConfigFile(named?: string): string {
  if (named !== undefined) return named;
  const found = CONFIG_FILES.filter((file) => existsSync(file));
  if (found.length > 1) {
    throw new UserError(`${found.join(" and ")} are both here, so it is unclear which is the config. Remove one.`);
  }
  return found[0] ?? DEFAULT_CONFIG_FILE;
}
