// What the two YAML parsers make of a file: its nodes as written, before aliases and merges are followed.
import type { Json } from "../util/json.js";

export interface Scalar {
  kind: "scalar";
  /** It spans these positions in the file, with its quotes or its block's header. */
  offset: number;
  end: number;
  anchor: string | undefined;
  style: "plain" | "single" | "double" | "literal" | "folded";
  /** What it says, before it is taken for a number, a boolean or null. */
  source: string;
  value: Json;
  isTagged: boolean;
}

export interface Pair {
  key: YamlNode;
  /** Null where no colon follows the key. */
  value: YamlNode | null;
}

export interface MapNode {
  kind: "map";
  offset: number;
  anchor: string | undefined;
  isFlow: boolean;
  pairs: Pair[];
}

export interface ListNode {
  kind: "list";
  offset: number;
  anchor: string | undefined;
  items: (YamlNode | null)[];
}

export interface Alias {
  kind: "alias";
  offset: number;
  name: string;
}

export type YamlNode = Scalar | MapNode | ListNode | Alias;

export function isQuoted({ style }: Scalar): boolean {
  return style === "single" || style === "double";
}
