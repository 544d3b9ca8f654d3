import { before } from "./before.js";
import { calls } from "./calls.js";
import type { Check } from "./check.js";
import { grader } from "./grader.js";
import { idempotent } from "./idempotent.js";
import { judge } from "./judge.js";
import { limits } from "./limits.js";
import { never } from "./never.js";
import { output } from "./output.js";
import { reference } from "./reference.js";
import { replies } from "./replies.js";
import { state } from "./state.js";
import { throws } from "./throws.js";
import { unchanged } from "./unchanged.js";
import { writes } from "./writes.js";

/** Failures are reported in this order, causes before their effects. */
export const CHECKS: readonly Check[] = [
  calls,
  reference,
  never,
  before,
  writes,
  idempotent,
  state,
  unchanged,
  throws,
  output,
  replies,
  limits,
  grader,
  judge,
];
