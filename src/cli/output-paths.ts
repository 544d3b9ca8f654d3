import { devNull } from "node:os";
import { resolve } from "node:path";
import { UserError } from "../util/errors.js";
import type { FileKind } from "../util/file-kinds.js";
import { checkOutput, type Destination, identityOfFile } from "../util/files.js";
import { isWithin } from "../util/links.js";

export interface Input {
  /** How errors name it. */
  label: string;
  path: string | undefined;
}

export interface Output {
  label: string;
  path: string;
  kind: FileKind;
}

export function isStandardOutput(path: string | undefined): boolean {
  return path === "/dev/stdout" || path === "/dev/fd/1" || path === "/proc/self/fd/1";
}

/** Other commands of the same step write to it too, so it is added to. */
export function isStepSummary(path: string, kind: FileKind): boolean {
  const summary = process.env.GITHUB_STEP_SUMMARY;
  return kind === "Markdown report" && !!summary && resolve(summary) === resolve(path);
}

/** Throws unless each output can be written, and has its file to itself. Only `--out` may replace `--base`. */
export function checkOutputPaths(outputs: readonly Output[], inputs: readonly Input[], printsJson: boolean): void {
  const taken: (Destination & { label: string })[] = [];
  let printer = printsJson ? "--json" : undefined;
  for (const { label, path, kind } of outputs) {
    const clash = (other: string): UserError =>
      new UserError(`${path}: both ${other} and ${label} would use it. Give ${label} a file of its own.`);
    if (isStandardOutput(path)) {
      if (printer) throw clash(printer);
      printer = label;
      continue;
    }
    if (path === devNull || isStepSummary(path, kind)) continue;
    const destination = checkOutput(path, kind);
    const isSame = ({ identity, path: other }: Destination): boolean =>
      identity === destination.identity || isWithin(other, destination.path) || isWithin(destination.path, other);
    const isRead = (input: Input): boolean =>
      input.path !== undefined &&
      !(label === "--out" && input.label === "--base") &&
      identityOfFile(input.path) === destination.identity;
    const other = taken.find(isSame) ?? inputs.find(isRead);
    if (other) throw clash(other.label);
    taken.push({ ...destination, label });
  }
}
