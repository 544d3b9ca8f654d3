import type { ModelsConfig } from "../../../model/config.js";
import { compileRegex } from "../../../model/pattern.js";
import { isObject, type Json, stringifyJson, tryParseJson } from "../../../util/json.js";
import { searchInTime } from "../../../util/regex-time.js";
import { nameMatches } from "../../../util/text.js";
import type { ModelRequest } from "./recording-schema.js";

type Path = readonly string[];

const IGNORED = "[ignored]";

/** Takes out of a request what the config ignores. Recordings keep it, so a new rule needs no new recording. */
export function ignoring(config: ModelsConfig): (request: ModelRequest) => ModelRequest {
  const fields = config.ignoreFields.map((field) => field.split(/[.[\]]+/).filter(Boolean));
  const patterns = config.ignoreText.map(compileRegex).map((pattern) => new RegExp(pattern, `${pattern.flags}g`));
  const mask = (text: string): string =>
    patterns.reduce(
      (rest, pattern) =>
        searchInTime("ignoreText", pattern, rest, () => rest.replace(pattern, (match) => match && IGNORED)),
      text.normalize("NFC"),
    );

  function strip(value: Json, paths: readonly Path[]): Json {
    if (typeof value === "string") {
      // A tool's arguments and results travel as JSON text, and a path may lead into them.
      const inner = paths.length > 0 && /^\s*[[{]/.test(value) ? tryParseJson(value) : undefined;
      return mask(inner === undefined ? value : stringifyJson(strip(inner, paths)));
    }
    if (!Array.isArray(value) && !isObject(value)) return value;
    const kept = Object.entries(value).flatMap(([key, item]): [string, Json][] => {
      const rests = [...new Set(paths.flatMap((path) => below(path, key)))];
      return rests.some((rest) => rest.length === 0) ? [] : [[key, strip(item, rests)]];
    });
    return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
  }

  return ({ endpoint, body }) => ({ endpoint: mask(endpoint), body: body === undefined ? body : strip(body, fields) });
}

/** What is left of a path under `key`. `*` stands for one key or position, and `**` for any number. */
function below(path: Path, key: string): Path[] {
  const [first, ...rest] = path;
  if (first === "**") return [path, ...(rest.length > 0 ? below(rest, key) : [[]])];
  return first !== undefined && nameMatches(first, key) ? [rest] : [];
}
