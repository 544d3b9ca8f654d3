import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS, MEBIBYTE } from "./limits.js";

const page = readFileSync("docs/limits.md", "utf8").replace(/\s+/g, " ");

/** The words of the page around each limit, whose figure stands at the #. */
const PLACES = {
  nesting: "| Nesting of any JSON or YAML | # levels |",
  traceBytes: "| A trace, an agent's answer, or a JSON `reference` file | # MiB |",
  eachBytes: "| The fixtures that one `each` makes | # MiB |",
  yamlBytes: "| A config, a fixture file, or a YAML `reference` file | # MiB |",
  testReportBytes: "| A unit-test report, or a manifest or lockfile that `init` reads | # MiB |",
  projectFileBytes: "| A unit-test report, or a manifest or lockfile that `init` reads | # MiB |",
  worldBytes: "is read as the state | 128 MiB; # MiB and",
  worldFiles: "MiB and # files |",
  runBytes: "| A stored run | # MiB |",
  runLineBytes: "| One fixture of a stored run, packed or not; a stored run that was reformatted | # MiB |",
  unpackedRunBytes: "| The values of a stored run, unpacked | # MiB |",
  pageBytes: "The HTML report shows # MiB of",
  wholeRunBytes: "trials come to more than # MiB",
  relayZipBytes: "job reads: zipped; unzipped | # MiB;",
  relayBytes: `job reads: zipped; unzipped | ${LIMITS.relayZipBytes / MEBIBYTE} MiB; # MiB |`,
  regexSeconds: "or `ignoreText` pattern | # s |",
  trials: "| `trials`; `maxTrials`; `retries` | #;",
  smallestAlpha: "| `alpha` | # to",
  snapshotValues: "| Values in a module's answer or state | # |",
  recordedCallValues: "leaves out arguments or a result of more than # values",
  turnCalls: "makes more than # calls in one turn",
  turnBytes: "come to more than # MiB",
  runawaySteps: "keeps its first # steps",
  logCharacters: "keeps the last # characters that the agent printed",
  storedTextCharacters: "| A tool's result, a message, or a model's words | # |",
  storedEvidenceCharacters: "| What checks read: a call's arguments or error, the output, the state | # |",
  judgeCharacters: "A trial of more than # characters is not sent to [the judge]",
};

test("every limit has its place in docs/limits.md", () => {
  expect(Object.keys(PLACES).sort()).toEqual(Object.keys(LIMITS).sort());
});

test.each(Object.entries(PLACES))("docs/limits.md states the figure of %s", (name, place) => {
  const figure = name.endsWith("Bytes") ? LIMITS[name] / MEBIBYTE : LIMITS[name];
  expect(page).toContain(place.replace("#", figure.toLocaleString("en", { maximumFractionDigits: 9 })));
});
