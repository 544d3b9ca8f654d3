// What `--verbose` shows of a trial while it runs. Nothing leaves here unredacted.

import type { Fixture } from "../model/fixture.js";
import type { Happening, Progress } from "../model/progress.js";
import { isCall } from "../model/trajectory.js";
import { collectSecrets } from "../privacy/collect.js";
import { secretsInVariables } from "../privacy/known.js";
import { redactSteps } from "../privacy/privacy.js";
import { createRedactor, REDACTED, withValues } from "../privacy/redact.js";
import type { Secrets } from "../privacy/secrets.js";
import type { Onlooker } from "../trial/session.js";
import type { Json } from "../util/json.js";

const KEY_BEGINS = /-----BEGIN [A-Z\d ]*PRIVATE KEY/;
const KEY_ENDS = /-----END /;

export function onlookersFor(secrets: Secrets, progress: Progress): (fixture: Fixture, trial: number) => Onlooker {
  // A log comes line by line, so a secret of several lines must be known by each.
  const lines = [...(secrets.values ?? []), ...secretsInVariables(secrets.env ?? {})]
    .filter((secret) => secret.includes("\n"))
    .flatMap((secret) => secret.split("\n").map((line) => line.trim()));
  const redactor = createRedactor(withValues(secrets, lines));

  return (fixture, trial) => {
    const found = new Set<string>();
    collectSecrets(fixture.scenario as unknown as Json, found);
    const shown = new Set<string>();
    let inKey = false;
    const tell = (what: Happening): void => progress({ kind: "live", id: fixture.id, trial, what });
    const safe = (value: Json): Json => {
      collectSecrets(value, found);
      return redactor.knowing(found).stored(value);
    };
    const call: Onlooker["call"] = (real, phase) => {
      if (real.id !== undefined) shown.add(real.id);
      collectSecrets(real as unknown as Json, found);
      const [step] = redactSteps([real], withValues(secrets, found)).filter(isCall);
      if (step) tell({ kind: phase, call: step });
    };
    return {
      call,
      asked(input) {
        shown.clear();
        tell({ kind: "input", value: safe(input) });
      },
      log(text) {
        const kept = text.split(/\r?\n/).flatMap((line) => {
          const wasInKey = inKey;
          inKey = (inKey || KEY_BEGINS.test(line)) && !KEY_ENDS.test(line);
          if (wasInKey) return [];
          return inKey ? line.slice(0, line.search(KEY_BEGINS)) + REDACTED : line;
        });
        if (kept.length > 0) tell({ kind: "log", text: String(safe(kept.join("\n"))) });
      },
      answered({ steps, output }) {
        for (const step of steps.filter(isCall).filter(({ id = "" }) => !shown.has(id))) {
          call(step, "start");
          call(step, "end");
        }
        if (output !== undefined) tell({ kind: "output", value: safe(output) });
      },
    };
  };
}
