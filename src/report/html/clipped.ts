export interface Clipped {
  /** The start of its text. */
  kept: string;
  /** How many characters it had. */
  length: number;
}

const ENDING = /… \[clipped from (\d+) characters\]$/;

/** What is left of a value that privacy/clipping.ts found too long to store. Nothing for any other. */
export function clippedOf(value: unknown): Clipped | undefined {
  const found = typeof value === "string" ? ENDING.exec(value) : null;
  return found ? { kept: found.input.slice(0, found.index), length: Number(found[1]) } : undefined;
}
