import { createMasker } from "../../../privacy/redact.js";
import { HEADER_VARIABLE } from "../../../privacy/secrets.js";
import { UserError } from "../../../util/errors.js";

const SENDABLE = /^[\t -~]*$/;

export interface AgentHeaders {
  values: Record<string, string>;
  /** Hides what came from the environment, in a message or a log. */
  mask(text: string): string;
}

/** Fills each `${NAME}` in from the environment. No error holds a value. */
export function resolveHeaders(
  templates: Record<string, string>,
  env: NodeJS.ProcessEnv,
  owner = "agent",
): AgentHeaders {
  const secrets: string[] = [];
  const values: Record<string, string> = {};
  for (const [header, template] of Object.entries(templates)) {
    values[header] = template.replace(HEADER_VARIABLE, (_, name: string) => {
      const value = Object.hasOwn(env, name) ? env[name]?.trim() : undefined;
      const place = `${owner}.headers.${header}: the environment variable ${name}`;
      if (!value) {
        throw new UserError(
          `${place} is ${value === undefined ? "not set" : "empty"}. Set it; in a workflow, under the step's "env". Pull requests from forks get no secrets.`,
        );
      }
      if (!SENDABLE.test(value)) {
        throw new UserError(
          `${place} holds a line break or a character outside ASCII. Remove it, or encode the value.`,
        );
      }
      secrets.push(value);
      return value;
    });
  }
  return { values, mask: createMasker(secrets) };
}
