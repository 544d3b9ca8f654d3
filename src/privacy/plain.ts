// Most trials and fixtures hold no secret. One look that shows this spares them the passes that find and hide secrets.
import type { JsonObject } from "../util/json.js";
import { ShortTexts } from "../util/short-texts.js";
import { collectSecrets } from "./collect.js";
import { secrecyOfKey } from "./names.js";
import { type Redactor, SMALLEST_SECRET_NUMBER } from "./redact.js";

/** Makes a test for values in which no key or text is a secret, holds one, or names one. */
export function plainnessTest(redactor: Redactor): (value: unknown) => boolean {
  const plainTexts = new ShortTexts();

  function isPlainText(text: string): boolean {
    if (plainTexts.has(text)) return true;
    const found = new Set<string>();
    collectSecrets(text, found);
    if (found.size > 0 || secrecyOfKey(text) !== undefined || redactor.excerpts(text) !== text) return false;
    plainTexts.add(text);
    return true;
  }

  return function isPlain(value): boolean {
    if (typeof value === "string") return isPlainText(value);
    if (typeof value === "number" || typeof value === "bigint")
      return value < SMALLEST_SECRET_NUMBER || isPlainText(String(value));
    if (typeof value !== "object" || value === null) return true;
    if (Array.isArray(value)) return value.every(isPlain);
    for (const key in value) {
      const field = (value as JsonObject)[key];
      if (field !== undefined && !(isPlainText(key) && isPlain(field))) return false;
    }
    return true;
  };
}
