import { isObject, type Json, stringifyJson, tryParseJson } from "../../../util/json.js";
import { nameMatches } from "../../../util/text.js";

type Path = readonly string[];

/** Drops the `fields` of a body, and passes each text through `mask`. */
export function withoutFields(body: Json, fields: readonly string[], mask: (text: string) => string): Json {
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
  return strip(
    body,
    fields.map((field) => field.split(/[.[\]]+/).filter(Boolean)),
  );
}

/** What is left of a path under `key`. `*` stands for one key or position, and `**` for any number. */
function below(path: Path, key: string): Path[] {
  const [first, ...rest] = path;
  if (first === "**") return [path, ...(rest.length > 0 ? below(rest, key) : [[]])];
  return first !== undefined && nameMatches(first, key) ? [rest] : [];
}
