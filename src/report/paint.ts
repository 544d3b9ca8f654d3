import type { Prose } from "../util/prose.js";
import type { TerminalOptions } from "./context.js";
import { defuse, printableProse } from "./safe-text.js";
import type { Tone } from "./wording.js";

const CODES = { bad: 31, good: 32, warning: 33, code: 36, bold: 1, dim: 2 } as const;
export type Style = keyof typeof CODES;

export const MARKS: Record<Tone, string> = { good: "✓", warning: "!", bad: "✗" };

export interface Painter {
  /** Styles text that is already printable. */
  paint(style: Style, text: string): string;
  /** Makes a message printable, and sets off its code. */
  say(message: Prose): string;
}

export function painter({ color }: TerminalOptions): Painter {
  const paint: Painter["paint"] = (style, text) => (color && text ? `\u001b[${CODES[style]}m${text}\u001b[0m` : text);
  const say: Painter["say"] = (message) =>
    printableProse(message)
      .map((part) => (typeof part === "string" ? part : paint("code", part.code)))
      .join("");
  return { paint, say };
}

/** The last step of all terminal output, which may end up in a workflow's log. There is no final line break. */
export function screenText(lines: readonly string[]): string {
  return lines.map(defuse).join("\n");
}

/** With a blank line between the blocks that have any text. */
export function screenBlocks(blocks: readonly string[][]): string {
  return screenText(blocks.filter((block) => block.length > 0).flatMap((block, at) => (at ? ["", ...block] : block)));
}
