import { CST, isCollection, isPair, Lexer, type Pair, type ParsedNode, parseAllDocuments, visit } from "yaml";

export type Field = Pair<ParsedNode, ParsedNode | null>;

const BETWEEN_ITEMS = /(?:[\s,]|#.*)*/y;
const REST_OF_LINE = /[^\r\n]*/y;

/** A valid YAML or JSON file, and where its parts lie in its text. */
export class Source {
  readonly root: ParsedNode;
  readonly newline: string;
  /** The anchors that some alias uses. */
  readonly shared = new Set<string>();
  private readonly comments: { offset: number; text: string }[] = [];

  constructor(readonly text: string) {
    this.newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
    // Of the same length, so that offsets hold for the original.
    const readable = text.replace(/\r(?!\n)/g, "\n");
    const [document] = parseAllDocuments(readable, { schema: "core", uniqueKeys: false }).filter(({ contents }) =>
      isCollection(contents),
    );
    this.root = document?.contents as ParsedNode;
    visit(this.root, { Alias: (_, { source }) => void this.shared.add(source) });

    let offset = 0;
    let inScalar = false;
    for (const lexeme of new Lexer().lex(readable)) {
      if (!inScalar && lexeme.startsWith("#")) this.comments.push({ offset, text: lexeme.trimEnd() });
      if (![CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(lexeme)) offset += lexeme.length;
      inScalar = lexeme === CST.SCALAR;
    }
  }

  commentsIn(start: number, end: number): string[] {
    return this.comments.filter(({ offset }) => offset >= start && offset < end).map(({ text }) => text);
  }

  /** A block list or map ends with its last line, and so takes in a comment there. */
  endOf(part: ParsedNode | Field): number {
    if (isPair(part)) return this.endOf(part.value ?? part.key);
    if (isBlock(part)) return this.lineEnd(this.endOf(part.items.at(-1) as ParsedNode | Field));
    const [start, end] = part.range;
    return start + this.text.slice(start, end).replace(/(?:[\r\n] *)+$/, "").length;
  }

  /** Where the next item begins, with any dash or anchor. */
  nextItem(offset: number): number {
    return this.skip(BETWEEN_ITEMS, offset);
  }

  lineEnd(offset: number): number {
    return this.skip(REST_OF_LINE, offset);
  }

  /** What stands before `offset` on its line. */
  lineBefore(offset: number): string {
    let start = offset;
    while (start > 0 && !"\r\n".includes(this.text.charAt(start - 1))) start--;
    return this.text.slice(start, offset);
  }

  lineOf(offset: number): number {
    return this.text.slice(0, offset).split(/\r\n?|\n/).length;
  }

  private skip(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return offset + (pattern.exec(this.text)?.[0].length ?? 0);
  }
}

export function isBlock(node: ParsedNode | null): node is Extract<ParsedNode, { items: unknown }> & { flow?: false } {
  return isCollection(node) && !node.flow;
}
