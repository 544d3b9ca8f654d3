import { REDACTED } from "../../../privacy/redact.js";
import { memo } from "../../../util/memo.js";

/** What stands for a secret in a recording: `[redacted]` for the first, then `[redacted-2]` and so on. */
export const MARK = /\[redacted(?:-\d+)?\]/g;

/** Gives each different secret its own mark, so that a replay can tell which one a reply repeated. */
export class Marks {
  private readonly marks = new Map<string, string>();

  /** `nameOf` counts from 1. */
  constructor(private readonly nameOf = (count: number): string => (count === 1 ? REDACTED : `[redacted-${count}]`)) {}

  readonly markOf = (secret: string): string => memo(this.marks, secret, () => this.nameOf(this.marks.size + 1));

  restore(text: string): string {
    let restored = text;
    for (const [secret, mark] of this.marks) restored = restored.replaceAll(mark, () => secret);
    return restored;
  }
}
