// Parses any YAML, with the `yaml` package, and says what is wrong with a file that is none.
import {
  Composer,
  type CST,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  type ParsedNode,
  type Scalar as ParsedScalar,
  Parser,
} from "yaml";
import type { Json } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { clip } from "../util/text.js";
import { pastingMistakeIn } from "./yaml-traps.js";
import type { Scalar, YamlNode } from "./yaml-tree.js";

/** Merge keys and duplicate keys are left to the reader, which knows their lines. */
const OPTIONS = { schema: "core", intAsBigInt: true, merge: false, uniqueKeys: false, resolveKnownTags: false };
export const TOO_DEEP = `nested deeper than the limit of ${LIMITS.nesting} levels. Flatten it.`;
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_DQ_ESCAPE: "Put text with backslashes in single quotes.",
  BAD_SCALAR_START: "Put the text in quotes.",
  TAG_RESOLVE_FAILED: 'Put text that starts with "!" in quotes.',
};
const STYLES: Record<ParsedScalar.Type, Scalar["style"]> = {
  PLAIN: "plain",
  QUOTE_SINGLE: "single",
  QUOTE_DOUBLE: "double",
  BLOCK_LITERAL: "literal",
  BLOCK_FOLDED: "folded",
};

type Refuse = (offset: number, message: string) => never;

export function fullTree(text: string, language: "YAML" | "JSON", refuse: Refuse): YamlNode | null {
  const documents = [...new Composer(OPTIONS).compose(tokensOf(text, refuse), true, text.length)];
  // Later syntax errors are mostly echoes of the first.
  const error = documents.map(({ errors, warnings }) => errors[0] ?? warnings[0]).find(Boolean);
  if (error) {
    const remedy = pastingMistakeIn(text) ?? REMEDIES[error.code] ?? "Check the indentation, quotes and brackets.";
    refuse(error.pos[0], `not valid ${language}: ${clip(error.message, 160)}. ${remedy}`);
  }
  const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.source !== "");
  if (second) {
    refuse(second.range[0], 'a second YAML document starts here. Remove "---": several fixtures go in a list.');
  }
  return first?.contents ? nodeOf(first.contents) : null;
}

/** Feeds the parser by hand, to refuse deep nesting before it costs time or stack. */
function* tokensOf(text: string, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the current scalar.
    if (parser.stack.length > LIMITS.nesting + 2) refuse(parser.offset, TOO_DEEP);
  }
  yield* parser.end();
}

function nodeOf(node: ParsedNode): YamlNode {
  const [offset, end] = node.range;
  if (isAlias(node)) return { kind: "alias", offset, name: node.source };
  const { anchor } = node;
  if (isScalar(node)) {
    const { source, type = "PLAIN", tag } = node;
    const isSafe = typeof node.value === "bigint" && Number.isSafeInteger(Number(node.value));
    const value = isSafe ? Number(node.value) : (node.value as Json);
    return { kind: "scalar", offset, end, anchor, style: STYLES[type], source, value, isTagged: tag !== undefined };
  }
  if (!isMap(node)) return { kind: "list", offset, anchor, items: node.items.map((item) => item && nodeOf(item)) };
  const pairs = node.items.map(({ key, value }) => ({ key: nodeOf(key), value: value && nodeOf(value) }));
  return { kind: "map", offset, anchor, isFlow: node.flow === true, pairs };
}
