import { escapeRegex } from "../../../model/pattern.js";

const OWN_FILE = `${escapeRegex(new URL(".", import.meta.url).href)}worker\\.js:`;
/** One of our frames, and those of Node that follow it. The brace that opens an error's fields stays. */
const OWN_FRAMES = new RegExp(
  String.raw`\r?\n +at (?:[^(\n]*\()?${OWN_FILE}[\d:]+\)?(?:\r?\n +at (?:[^(\n]*\()?node:[\w/:]+\)?)*`,
  "g",
);

/** A module's log without the worker's stack frames, which tell its author nothing. The agent may print stacks too. */
export function withoutOwnFrames(log: string): string {
  return log.replace(OWN_FRAMES, "");
}
