import * as z from "zod";
import { prose } from "./content.js";
import type { Run } from "./run.js";

const found = z.object({
  kind: z.literal("found"),
  /** The options by which the command line gets it. Absent for the Action's artifact. */
  options: z.array(z.string()).optional(),
  /** Set when the wanted commit had no run, and an ancestor's stands in. */
  standsInFor: z.object({ commit: z.string(), commitsBehind: z.int().nonnegative() }).optional(),
});
const lacking = z.union([
  /** `reason` is whole sentences: why there is none, and how to get one. */
  z.object({ kind: z.enum(["absent", "expired"]), reason: prose }),
  /** There may be one, but it could not be fetched or read. The check cannot be evaluated. */
  z.object({ kind: z.literal("unreadable"), reason: prose }),
  /** None was asked for. */
  z.object({ kind: z.literal("none") }),
]);

/** A baseline as it is stored. Its run is a file of its own. */
export const baselineSchema = z.union([found, lacking]);

/** The outcome of looking for the run to compare with. Absence and failure are different things. */
export type Baseline = (z.infer<typeof found> & { run: Run }) | z.infer<typeof lacking>;
