import { getInput } from "@actions/core";
import { findConfigFile } from "../run/config-file.js";
import { UserError } from "../util/errors.js";
import { relativePath } from "../util/paths.js";

/** The name goes into the comment's marker, for which the comment leaves a fixed amount of room. */
const MAX_NAME_LENGTH = 64;

/** Where results go. These are read first and apart, so that a mistake in any other input can be commented. */
interface ReportInputs {
  token: string;
  name?: string;
  comment: boolean;
}

interface RunInputs {
  /** From the repository's root, with forward slashes. */
  configFile: string;
  retentionDays?: number;
  rebuildBase: boolean | "auto";
}

export function readReportInputs(): ReportInputs {
  const token = getInput("token");
  if (!token) throw new UserError('The input "token" is empty. Leave it out to use the workflow\'s own token.');
  const name = getInput("name") || undefined;
  if (name && name.length > MAX_NAME_LENGTH) {
    throw new UserError(`The input "name" is longer than ${MAX_NAME_LENGTH} characters. Shorten it.`);
  }
  return { token, name, comment: readSwitch("comment", true) };
}

export function readRunInputs(): RunInputs {
  const days = getInput("retention-days");
  if (!/^\d{0,4}$/.test(days)) throw invalid("retention-days", "a whole number of days, such as 30");
  const configFile = relativePath(".", findConfigFile(getInput("config") || undefined)) || ".";
  return {
    configFile,
    retentionDays: Number(days) || undefined,
    rebuildBase: readRebuildBase(),
  };
}

function readRebuildBase(): RunInputs["rebuildBase"] {
  const value = getInput("rebuild-base").toLowerCase() || "auto";
  if (value !== "auto" && value !== "true" && value !== "false") throw invalid("rebuild-base", "auto, true or false");
  return value === "auto" ? value : value === "true";
}

function readSwitch(input: string, byDefault: boolean): boolean {
  const value = getInput(input).toLowerCase() || String(byDefault);
  if (value !== "true" && value !== "false") throw invalid(input, "true or false");
  return value === "true";
}

function invalid(input: string, wanted: string): UserError {
  return new UserError(`The input "${input}" is "${getInput(input)}". Give ${wanted}.`);
}
