import { debug } from "@actions/core";
import { redactMessage } from "../privacy/secrets.js";
import { messageOf, UserError } from "../util/errors.js";

export function describeError(error: unknown): string {
  if (error instanceof UserError) return redactMessage(error.message);
  if (error instanceof Error && error.stack) debug(redactMessage(error.stack));
  return `trajectory-eval failed unexpectedly: ${redactMessage(messageOf(error))}. Run the job with debug logging, and report what it prints.`;
}
