import { Document, isCollection, Scalar, visit } from "yaml";
import { isObject, type Json } from "../util/json.js";

const LINE_WIDTH = 100;
/** Lists that read best with one entry on each line, and the maps that hold them. */
const OUTLINE_KEYS: ReadonlySet<unknown> = new Set([
  "turns",
  "expect",
  "calls",
  "writes",
  "mocks",
  "sequence",
  "cases",
]);
/** What an editor would hide, strip or take for a line break. */
const NEEDS_ESCAPES = /^\s|[^\S\n]$|[^\S \n]|\n\n$|[\p{Cf}\p{Cs}]|^<<$/mu;

/** A fixture, or a part of one, as YAML that reads back as the same value. `comment` heads the file. */
export function renderYaml(fixture: Json, comment?: string): string {
  const document = documentOf(fixture, needsQuotes);
  if (comment !== undefined) document.commentBefore = comment.replace(/^/gm, " ");
  visit(document, {
    Collection(_, node, ancestors) {
      const parent = ancestors.at(-1);
      const isOutline = parent === document || OUTLINE_KEYS.has(Object(parent).key?.value);
      node.flow = !isOutline && 2 * ancestors.length + widthOf(node) <= LINE_WIDTH;
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: "literal", doubleQuotedAsJSON: true });
}

/** A value on one line, which may also stand inside `[ ]` or `{ }`. */
export function renderInline(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(renderInline).join(", ")}]`;
  if (isObject(value)) {
    const fields = Object.entries(value).map(([key, item]) => `${renderInline(key)}: ${renderInline(item)}`);
    return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
  }
  const document = documentOf([value], (text) => text.includes("\n") || needsQuotes(text));
  const list = document.toString({ lineWidth: 0, collectionStyle: "flow", doubleQuotedAsJSON: true });
  return list.trim().slice(1, -1).trim();
}

function documentOf(value: Json, mustQuote: (text: string) => boolean): Document {
  // `compat` also quotes `no`, `14:00` and dates, which other tools would not read as text.
  const document = new Document(value, { schema: "core", compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === "string" && mustQuote(node.value)) node.type = Scalar.QUOTE_DOUBLE;
      // In plain digits it would be read back as a big integer, and a slightly different one.
      if (typeof node.value === "number" && Math.abs(node.value) > Number.MAX_SAFE_INTEGER) node.format = "EXP";
    },
  });
  return document;
}

function needsQuotes(text: string): boolean {
  // Lines after the first may be indented or empty.
  return NEEDS_ESCAPES.test(text.replace(/(?<=\S)\n+ *(?=\S)/g, " "));
}

/** About the length on one line. It stops counting once that is too long. */
function widthOf(node: unknown): number {
  if (node instanceof Scalar) return String(node.value).includes("\n") ? LINE_WIDTH : String(node.value).length + 2;
  if (!isCollection(node)) return widthOf(Object(node).key) + widthOf(Object(node).value);
  let width = 4;
  for (const item of node.items) if (width <= LINE_WIDTH) width += widthOf(item);
  return width;
}

/** The comment that tells an editor which schema a YAML file follows. */
export function modeline(schema: string): string {
  return `yaml-language-server: $schema=${schema}`;
}

/** A value for one line of a YAML template, quoted if it has to be. */
export function renderScalar(value: string | number | boolean): string {
  const options = { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true };
  return new Document(value, { compat: "yaml-1.1" }).toString(options).trimEnd();
}
