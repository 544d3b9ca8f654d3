// Reads the user's files so that what is printed of them holds no secret.
import { dirname } from "node:path";
import { DEFAULT_CONFIG_FILE, type Suite } from "../model/config.js";
import type { Trajectory } from "../model/trajectory.js";
import { createPrivacy, redactTrajectory } from "../privacy/privacy.js";
import { type Secrets, secretsOf } from "../privacy/secrets.js";
import { type LoadOptions, loadConfig, loadSuite } from "../suite/load.js";
import { UserError } from "../util/errors.js";
import { readTraceFile } from "./trace-file.js";

export function readRedactedTrace(path: string, env: NodeJS.ProcessEnv): Trajectory {
  return redactTrajectory(readTraceFile(path), secretsBeside(DEFAULT_CONFIG_FILE, env));
}

/** A fixture's error may quote its text. */
export function loadSuiteWithRedactedErrors(
  configFile: string,
  env: NodeJS.ProcessEnv,
  options?: LoadOptions,
): Promise<Suite> {
  return loadSuite(configFile, options).catch((error) => {
    throw createPrivacy(secretsBeside(configFile, env)).error(error);
  });
}

/** With the config's own patterns, if it is there and can be read. */
function secretsBeside(configFile: string, env: NodeJS.ProcessEnv): Secrets {
  try {
    return secretsOf(loadConfig(configFile), env, dirname(configFile));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return secretsOf(undefined, env, dirname(configFile));
  }
}
