import type { Readable } from "node:stream";
import { LIMITS } from "./limits.js";

const STACK_LINE = /^\s+at |^Node\.js v\d|^[\s^~]*$/;
const PYTHON_FRAMES = /^Traceback \(most recent call last\):\r?\n|^ {2}File ".*", line \d.*\r?\n(?: {4}.*\r?\n)*/gm;

/** The last lines of a log, less blank ones and stack frames. */
export function lastLines(log: string, count: number): string[] {
  return log
    .replace(PYTHON_FRAMES, "")
    .split(/\r?\n/)
    .filter((line) => !STACK_LINE.test(line))
    .slice(-count);
}

/** The end of what a process printed. */
export class LogTail {
  private text = "";
  /** The line that `onLines` has not yet been given. */
  private unfinished = "";

  /** `onLines` gets whole lines as they come, so that it never sees half a secret. */
  constructor(public onLines?: (text: string) => void) {}

  follow(stream: Readable | null): void {
    stream?.setEncoding("utf8").on("data", (text: string) => this.add(text));
  }

  /** For text that `onLines` has had by another way. */
  keep(text: string): void {
    // One character over the limit tells `take` that the start is lost.
    this.text = (this.text + text).slice(-LIMITS.logCharacters - 1);
  }

  add(text: string): void {
    this.keep(text);
    if (this.onLines === undefined) return;
    const pending = this.unfinished + text;
    const end = pending.lastIndexOf("\n");
    this.unfinished = pending.slice(end + 1, end + 1 + LIMITS.logCharacters);
    if (end !== -1) this.onLines(pending.slice(0, end));
  }

  /** Gives the text and forgets it. A word that was cut is dropped whole: half a secret would escape redaction. */
  take(): string {
    const { text } = this;
    if (this.unfinished !== "") this.onLines?.(this.unfinished);
    this.text = this.unfinished = "";
    return text.length > LIMITS.logCharacters ? `…${text.replace(/^\S{1,4000}/, "")}` : text;
  }
}
