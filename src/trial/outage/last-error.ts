const ERROR_LINE = /^[\w.$]*(Error|Exception|Timeout|Exhausted|Unavailable)\b/;
/** What may follow an error's first line, when nothing else was printed after it. */
const DETAIL =
  /^(\s|$|[}\]]|Node\.js v|npm |Troubleshooting URL|For (troubleshooting|more information)|During task|\* )/;
const PYTHON_CHAIN = /^(The above exception was the direct cause|During handling of the above exception)/;
const FRAME = /^\s+at /;

/** The error in which a command's standard error ends, or its last line. One that it logged and got over is left out. */
export function lastErrorIn(stderr: string): string {
  const lines = stderr.trimEnd().split(/\r?\n/);
  const heads = [...lines.keys()].filter((at) => ERROR_LINE.test(lines[at] ?? ""));
  let head = heads.pop();
  if (head === undefined || !lines.slice(head + 1).every((line) => DETAIL.test(line))) return lines.at(-1) ?? "";
  // Only the innermost frame says who threw: a tool runs within its framework.
  const kept = lines.slice(head).filter((line, at, all) => !FRAME.test(line) || !FRAME.test(all[at - 1] ?? ""));
  for (const cause of heads.toReversed()) {
    if (!lines.slice(cause, head).some((line) => PYTHON_CHAIN.test(line))) break;
    kept.push(lines[cause] ?? "");
    head = cause;
  }
  return kept.join("\n");
}
