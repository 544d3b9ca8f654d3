import type { Checks, Expect } from "../../model/fixture.js";
import { isCall, isToolCall } from "../../model/trajectory.js";
import { stepsOf, type Trial } from "../../model/trial.js";
import { REDACTED } from "../../privacy/redact.js";
import { stringifyJson } from "../../util/json.js";
import { nameMatches } from "../../util/text.js";

/** What redaction and clipping leave in the place of what they took. */
const MARKS = [REDACTED, " [clipped from "];

/**
 * Whether a stored value that the check would compare is not the real one, in the base's fixture or in the trial.
 * A clipped tool result, the usual case, touches no check.
 */
export function restsOnAlteredValues(check: keyof Checks, expects: readonly Expect[], trial: Trial): boolean {
  if (stringifyJson(expects.map((expect) => expect[check])).includes(REDACTED)) return true;
  if (!trial.altered || expects.length === 0) return false;
  const evidence = stringifyJson(evidenceFor(check, expects, trial));
  return MARKS.some((mark) => evidence.includes(mark));
}

function evidenceFor(check: keyof Checks, expects: readonly Expect[], trial: Trial): unknown[] {
  if (check === "state" || check === "output") return trial.turns.map((turn) => turn[check]);
  if (check === "throws") return trial.turns.map(({ abort }) => abort);
  const compared = expects.flatMap((expect) => {
    if (check === "reference") return (expect.reference ?? []).filter(isToolCall);
    if (check === "before") return (expect.before ?? []).flat();
    return check === "calls" || check === "never" || check === "writes" ? (expect[check] ?? []) : [];
  });
  return stepsOf(trial)
    .filter(isCall)
    .map((call) => {
      const entries = compared.filter(({ name }) => nameMatches(name, call.name));
      return [
        call.name,
        entries.some(({ args }) => args !== undefined) && call.args,
        entries.some(({ error }) => error !== undefined && error !== true) && call.error,
      ];
    });
}
