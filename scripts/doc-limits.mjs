// The words of the manual's table of limits. Each {name} stands for that figure in LIMITS.
import { MAX_SHARDS } from "../src/model/shard.ts";
import { LIMITS, MEBIBYTE } from "../src/util/limits.ts";

const ROWS = [
  ["Nesting of JSON or YAML", "{nesting} levels"],
  ["A config, fixture file or YAML `reference`; all that one `each` makes", "{yamlBytes}; {eachBytes}"],
  [
    "A trace, answer, JSON `reference`, turn's spans, probe's output, model request, reply or recording",
    "{traceBytes}",
  ],
  ["A test report; a file that `init` reads", "{testReportBytes}; {projectFileBytes}"],
  ["Values in a module's answer or state", "{snapshotValues}"],
  ["A trial's folder that is read as the state", "{worldBytes}, {worldFiles} files"],
  ["A stored run; its values, unpacked; one fixture of it", "{runBytes}; {unpackedRunBytes}; {runLineBytes}"],
  ["The artifact that a `workflow_run` job reads; unzipped", "{relayZipBytes}; {relayBytes}"],
  ["`trials`; shards; the least `alpha`", `{trials}; ${MAX_SHARDS}; {smallestAlpha}`],
  ["One search by a regular expression", "{regexSeconds} s"],
  [
    "A turn's calls, past which the trial fails as a crash and keeps {runawaySteps} steps",
    "{turnCalls} or {turnBytes}",
  ],
  ["Values that the recorder keeps of arguments or a result", "{recordedCallValues}"],
  ["Characters of a trial that the judge is sent", "{judgeCharacters}"],
  [
    "Characters stored, after grading, of arguments, errors, output and state; of results and messages; of a log",
    "{storedEvidenceCharacters}; {storedTextCharacters}; {logCharacters}",
  ],
  ["Trials kept whole in a stored run; in the HTML report", "{wholeRunBytes}; {pageBytes}"],
];

export function limitRows() {
  const unstated = Object.keys(LIMITS).filter((name) => !ROWS.flat().some((cell) => cell.includes(`{${name}}`)));
  if (unstated.length > 0) throw new Error(`Give ${unstated.join(" and ")} a row in scripts/doc-limits.mjs.`);
  return ROWS.map((row) => row.map((cell) => cell.replace(/\{(\w+)\}/g, (_, name) => figureOf(name))));
}

function figureOf(name) {
  const written = (number) => number.toLocaleString("en", { maximumFractionDigits: 9 });
  return name.endsWith("Bytes") ? `${written(LIMITS[name] / MEBIBYTE)} MiB` : written(LIMITS[name]);
}
