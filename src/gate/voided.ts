import type { Run } from "../model/run.js";
import { distinctProse, joinProse, type Prose, prose } from "../util/prose.js";
import { plural } from "../util/text.js";

const MAX_CAUSES = 3;

/** Says how many trials an outage made void. A fixture whose trial could not be replaced has an error too. */
export function notesOnVoided({ fixtures }: Run): Prose[] {
  const hit = fixtures.filter(({ voided }) => voided?.length);
  const causes = hit.flatMap(({ voided = [] }) => voided.flatMap(({ outage }) => (outage ? [outage.cause] : [])));
  if (causes.length === 0) return [];
  const isMended = hit.every(({ results }) => results.every(({ error }) => error === undefined));
  const count = `${plural(causes.length, "trial")} ${causes.length === 1 ? "was" : "were"} void`;
  const why = joinProse(distinctProse(causes).slice(0, MAX_CAUSES), "; ");
  return [prose`${[count]}${[isMended ? " and replaced" : ""]}, because the model's provider failed: ${why}.`];
}
