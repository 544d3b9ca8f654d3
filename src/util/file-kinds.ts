/** The files that are written anew by each run, and how each starts. One may replace only another of its kind. */
const KINDS = {
  "stored run": formatOf("run"),
  recording: formatOf("recording"),
  "Markdown report": /^(?:<!-- trajectory-eval.*\s+)?### (?:✅|⚠️|❌) /,
  "JUnit report": /^<\?xml[^>]*>\s*<testsuites name="trajectory-eval"/,
  "HTML report": /^<!doctype html>[\s\S]* · trajectory-eval<\/title>/,
};

export type FileKind = keyof typeof KINDS;

/** Enough of a file to tell its kind. */
export const OPENING_LENGTH = 8192;

export function kindOf(text: string): FileKind | undefined {
  const opening = text.slice(0, OPENING_LENGTH).replace(/^\ufeff/, "");
  return (Object.keys(KINDS) as FileKind[]).find((kind) => KINDS[kind].test(opening));
}

/** It may have been reformatted, cut short, or left with a merge's conflict marks. */
function formatOf(name: string): RegExp {
  return new RegExp(`^(?:<{7}.*)?\\s*\\{[^{]*"format":\\s*"trajectory-eval/${name}"`);
}
