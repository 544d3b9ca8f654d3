import { UserError } from "./errors.js";
import { compareText } from "./lists.js";
import { memo } from "./memo.js";
import { clip, plural } from "./text.js";

const MAX_PROBLEMS_SHOWN = 100;

export type Key = string | number;

/** The lines of a value and its parts. A field's line is that of its key. */
export interface Lines {
  line: number;
  parts?: ReadonlyMap<Key, Lines>;
}

export interface Problem {
  /** Absent for a value that came from code, and for a message that names its own file. */
  file?: string;
  line?: number;
  message: string;
}

/** The keys under which something was reported. */
type Faults = Map<Key, Faults>;

/** A position in a user's file, at which problems are collected so that all of them can be shown at once. */
export class Place {
  /** Only the root has them, and only once something was reported. */
  private faults?: Faults;

  constructor(
    private readonly problems: Problem[],
    readonly file?: string,
    private readonly lines?: Lines,
    /** A name, or under a parent the key that leads here. */
    private readonly label: Key = "the file",
    private readonly parent?: Place,
  ) {}

  /** How a message names the value here. */
  get name(): string {
    const { label, parent } = this;
    if (parent === undefined) return String(label);
    return typeof label === "number" ? `entry ${label + 1} of ${parent.name}` : quote(label);
  }

  /** For a key that is missing, the line of what should hold it. */
  get line(): number | undefined {
    return this.lines?.line ?? this.parent?.line;
  }

  /** Whether nothing was reported here or below. */
  get sound(): boolean {
    return this.faultsHere() === undefined;
  }

  at(key: Key): Place {
    return new Place(this.problems, this.file, this.lines?.parts?.get(key), key, this);
  }

  /** Another key of the same map. */
  beside(key: Key): Place {
    return (this.parent ?? this).at(key);
  }

  report(message: string): void {
    this.problems.push({ file: this.file, line: this.line, message });
    this.markFaulty();
  }

  private faultsHere(): Faults | undefined {
    return this.parent ? this.parent.faultsHere()?.get(this.label) : this.faults;
  }

  private markFaulty(): Faults {
    if (this.parent) return memo(this.parent.markFaulty(), this.label, () => new Map());
    this.faults ??= new Map();
    return this.faults;
  }
}

/** A user's text, set off and kept on one line. */
export function quote(text: string): string {
  return JSON.stringify(clip(text, 80));
}

export function problemsError(problems: readonly Problem[]): UserError {
  const sorted = problems.toSorted((a, b) => compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0));
  // A mistake under an anchor is met once for each alias.
  const messages = [...new Set(sorted.map(describe))];
  const shown = messages.slice(0, MAX_PROBLEMS_SHOWN);
  if (messages.length > shown.length) shown.push(`… and ${plural(messages.length - shown.length, "more problem")}.`);
  return new UserError(shown.join("\n"));
}

function describe({ file, line, message }: Problem): string {
  if (file === undefined) return message;
  return `${file}${line === undefined ? "" : `:${line}`}: ${message}`;
}
