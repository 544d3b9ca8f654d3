import type { Failure } from "../model/trial.js";

/** The word for a failure that no retry undoes. */
export function harmWord({ check, wrongWrites }: Failure): string | undefined {
  if (check === "rules") return "broke a rule";
  if (check === "never") return "forbidden call";
  return wrongWrites ? "wrong write" : undefined;
}
