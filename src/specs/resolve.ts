import type { SpecResult } from "../model/run.js";
import { memo } from "../util/memo.js";
import { type Prose, prose } from "../util/prose.js";
import { clip } from "../util/text.js";
import { substringSearch } from "./substring-search.js";
import type { TestCase } from "./test-case.js";

/** Returns the function that gives a `spec` its colour. `dir` is the config's folder, and `runFault` keeps every spec from green. */
export function specResolver(tests: readonly TestCase[], dir: string, runFault?: Prose): (spec: string) => SpecResult {
  const root = `${fold(dir)}/`;
  // The folders above the project would otherwise make a spec such as "review" match every test.
  const withoutRoot = (name: string): string => (fold(name).startsWith(root) ? fold(name).slice(root.length) : name);
  const search = substringSearch(
    tests.map((test) => {
      const file = withoutRoot(test.file ?? "");
      const parts = [...test.suites, test.title].filter(Boolean).map(withoutRoot);
      const label = [...(parts[0] === file ? [] : [file]), ...parts].filter(Boolean).join(" > ");
      return {
        outcome: test.outcome,
        hookFailed: test.hookFailed,
        label,
        text: [label, parts.join(" "), test.id ?? ""].map(fold).join("\n"),
      };
    }),
  );

  const resolve = (spec: string): SpecResult => {
    const part = fold(spec).trim().replace(/^\.\//, "");
    const matches = part === "" ? [] : search(part);
    const failed = matches.filter((test) => test.outcome === "failed");
    if (failed[0]) {
      const others = failed.length > 1 ? prose` and ${failed.length - 1} more` : [];
      return { state: "red", reason: prose`${clip(failed[0].label, 200)}${others} failed` };
    }
    const passed = matches.filter((test) => test.outcome === "passed");
    const spoilt = passed.find((test) => test.hookFailed);
    if (spoilt)
      return { state: "red", reason: prose`the file or suite of ${clip(spoilt.label, 200)} failed outside its tests` };
    if (passed.length > 0) return runFault ? { state: "unknown", reason: runFault } : { state: "green" };
    if (matches.length > 0) return { state: "unknown", reason: prose`every test that matches ${spec} was skipped` };
    return { state: "unknown", reason: prose`no file, suite or test name in the reports contains ${spec}` };
  };

  const known = new Map<string, SpecResult>();
  return (spec) => memo(known, spec, () => resolve(spec));
}

/** One spelling for names that differ only by platform or line wrapping. */
function fold(name: string): string {
  return name.normalize("NFC").replaceAll("\\", "/").replace(/\s+/g, " ");
}
