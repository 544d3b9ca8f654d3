import { escapeRegex } from "../model/pattern.js";
import { isToolCall, type Step } from "../model/trajectory.js";
import { isObject, type Json, tryParseJson } from "../util/json.js";
import { createRedactor, isSecretKey, type RedactorOptions } from "./redact.js";

/** Too short to hunt for anywhere, but unlike a word: `hunter2`. */
const SHORT_SECRET = /^(?=.*\d)(?=.*\D).{5,7}$/;

/** The steps, fit to be committed. What stands under a secret-looking key also goes wherever else it occurs. */
export function redactSteps(steps: readonly Step[], options: RedactorOptions): Step[] {
  const opened = steps.map((step): Step => (isToolCall(step) ? { ...step, result: openJsonText(step.result) } : step));
  const found = new Set<string>();
  for (const { args, result } of opened.filter(isToolCall)) collectSecrets([args ?? null, result ?? null], found);
  const short = [...found].filter((secret) => SHORT_SECRET.test(secret)).map(escapeRegex);
  const { text, json } = createRedactor({
    ...options,
    byKey: true,
    values: [...(options.values ?? []), ...found],
    patterns: [...(options.patterns ?? []), new RegExp(`(?<!\\w)(?:${short.join("|")})(?!\\w)`)],
  });
  return opened.map((step) => {
    if (step.kind === "message") return { ...step, text: text(step.text) };
    if (step.kind === "model") return step;
    const [args, result] = [step.args, step.result].map((value) => (value === undefined ? value : json(value)));
    return { ...step, args, result, error: step.error && text(step.error) };
  });
}

/** A mock stands in for the tool, which returned the value that a framework then wrote out as JSON text. */
function openJsonText(result: Json | undefined): Json | undefined {
  return typeof result === "string" && /^\s*[[{]/.test(result) ? (tryParseJson(result) ?? result) : result;
}

function collectSecrets(value: Json, found: Set<string>): void {
  if (Array.isArray(value)) for (const item of value) collectSecrets(item, found);
  if (!isObject(value)) return;
  for (const [key, item] of Object.entries(value)) {
    if (typeof item === "string" && isSecretKey(key)) found.add(item);
    else collectSecrets(item, found);
  }
}
