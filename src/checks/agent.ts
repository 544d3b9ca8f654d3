import type { Abort } from "../model/trial.js";
import { type Prose, prose } from "../util/prose.js";
import { clip } from "../util/text.js";
import type { Finding, Scope } from "./check.js";

const VERBS: Record<Abort["kind"], string> = { throw: "threw", crash: "crashed", timeout: "timed out" };

export function isUnexpected(abort: Abort | undefined, { mayThrow }: Scope): abort is Abort {
  return abort !== undefined && !(abort.kind === "throw" && mayThrow);
}

/** A throw that the fixture does not expect, a crash, or a time-out. */
export function findAborts(scope: Scope): Finding[] {
  if (scope.kind !== "turn") return [];
  const { abort, repeat } = scope.turn;
  if (isUnexpected(abort, scope)) return [{ message: describe(abort) }];
  if (isUnexpected(repeat?.abort, scope)) return [{ message: prose`on the repeated input, ${describe(repeat.abort)}` }];
  return [];
}

function describe({ kind, message }: Abort): Prose {
  const what = [`the agent ${VERBS[kind]}`];
  return message.trim() === "" ? what : prose`${what}: ${clip(message.trim(), 500)}`;
}
