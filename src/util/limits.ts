export const MEBIBYTE = 1024 * 1024;

/** Input past one of these is refused. scripts/doc-limits.mjs words them for the manual. */
export const LIMITS = {
  nesting: 200,
  traceBytes: 128 * MEBIBYTE,
  yamlBytes: 8 * MEBIBYTE,
  /** All the fixtures that one `each` makes. */
  eachBytes: 64 * MEBIBYTE,
  testReportBytes: 128 * MEBIBYTE,
  /** A manifest or a lockfile of the user's project. */
  projectFileBytes: 128 * MEBIBYTE,
  /** A trial's folder, where it is read as the state. */
  worldBytes: 64 * MEBIBYTE,
  worldFiles: 20_000,
  runBytes: 2048 * MEBIBYTE,
  /** What is read as one text: a run that is not packed, or a fixture of one that is. V8's longest string has 512 MiB. */
  runLineBytes: 400 * MEBIBYTE,
  unpackedRunBytes: 8192 * MEBIBYTE,
  /** The details in an HTML report. */
  pageBytes: 128 * MEBIBYTE,
  /** The trials of a run that is kept whole. */
  wholeRunBytes: 16 * MEBIBYTE,
  /** What a `workflow_run` job takes from a pull request, zipped and unzipped. */
  relayZipBytes: 128 * MEBIBYTE,
  relayBytes: 256 * MEBIBYTE,
  /** For one search of one text, by a regular expression that the user wrote. */
  regexSeconds: 10,
  trials: 1000,
  smallestAlpha: 0.000001,
  snapshotValues: 5_000_000,
  recordedCallValues: 200_000,
  /** What one source may see of one turn before the agent is stopped, and how many steps of such a turn are kept. */
  turnCalls: 10_000,
  turnBytes: 128 * MEBIBYTE,
  runawaySteps: 100,
  logCharacters: 16_000,
  /** A stored trial keeps this much of a value that no check reads, and of one that a check may read. */
  storedTextCharacters: 4_000,
  storedEvidenceCharacters: 100_000,
  judgeCharacters: 400_000,
} as const;
