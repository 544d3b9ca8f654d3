import type { Fixture } from "./fixture.js";
import type { Run } from "./run.schema.js";

export type * from "./run.schema.js";

export const RUN_FORMAT = "trajectory-eval/run";
export const RUN_VERSION = 2;
/** Of the file of a large run, which holds a run of an earlier version, packed. */
export const PACKED_RUN_VERSION = 3;

/** A fixture's file, from where the run was started. */
export function fileOf(run: Run, fixture: Fixture): string {
  const parts = run.configFile.split("/").slice(0, -1);
  for (const part of fixture.file.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else parts.push(part);
  }
  return parts.join("/");
}
