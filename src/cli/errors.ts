import { CommanderError } from "commander";
import { redactMessage } from "../privacy/secrets.js";
import { jsonError } from "../report/json.js";
import { logText } from "../report/safe-text.js";
import { messageOf, UserError } from "../util/errors.js";
import { printJson, printStatus } from "./print.js";

/** Returns the message, redacted. */
export function printError(error: unknown, asJson: boolean): string {
  const message = redactMessage(describe(error));
  printStatus(logText(`error: ${message}`));
  if (asJson) printJson(jsonError(message));
  return message;
}

function describe(error: unknown): string {
  if (error instanceof UserError) return error.message;
  if (error instanceof CommanderError) return `${error.message.replace(/^error: /, "")}\nAdd --help to see the usage.`;
  return `trajectory-eval itself failed: ${messageOf(error)}. Please report this, with the command that you ran.`;
}
