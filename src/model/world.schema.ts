import * as z from "zod";
import { section, text } from "../util/shape.js";
import { holding, verbatim } from "./content.js";

export const WORLD_COMMANDS = ["setup", "probe", "teardown"] as const;
export type WorldCommand = (typeof WORLD_COMMANDS)[number];

/** As it is written, in the config or in a fixture. */
export const worldSchema = section('under "world"', {
  files: text.optional().describe("A folder that is copied into each trial's own, `$TRAJECTORY_DIR`."),
  setup: text.optional().describe("A command that runs before each trial, with the request on standard input."),
  probe: text.optional().describe("A command that prints the state as JSON, before the first turn and after each."),
  teardown: text.optional().describe("A command that runs after each trial, whatever happened."),
});

/** A fixture's keys laid over the config's. */
export const storedWorld = z.object({
  /** A digest of the folder, since it is the contents that the agent is sent. */
  files: verbatim.optional(),
  setup: z.string().optional(),
  probe: z.string().optional(),
  teardown: z.string().optional(),
  /** Where `files` is, from the config's folder. Like a line, it is no part of a fingerprint. */
  folder: holding("line", z.string()).optional(),
  /** FILE:LINE of each key. */
  places: holding("line", z.record(z.string(), z.string())).optional(),
});
export type World = z.infer<typeof storedWorld>;

/** What of a world reaches the agent or decides its state. */
export function sentOf({ files, setup, probe }: World): (string | null)[] {
  return [files ?? null, setup ?? null, probe ?? null];
}
