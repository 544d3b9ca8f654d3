// Reads from a regular expression the plain text that every match of it must hold.

/** A part of a text, or several needs. `{ all: [] }` asks for nothing. */
export type Need = string | { all: Need[] } | { any: Need[] };

const TOKEN = new RegExp(
  [
    /\\(?:[pPu]\{[\w=]*\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|\d+|.)/,
    /\[(?:\\.|[^\]\\])*\]/,
    /\((?:\?(?:<[^=!>][^>]*>|[^:=!]*[:=!]))?/,
    /(?:[*+?]|\{\d+(?:,\d*)?\})\??/,
    /./,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gsu",
);
const REPEAT = /^(?:[*+?]|\{\d)/;
const PLAIN = /^(?:[^.^$\\]|\\[^\w])$/u;
/** Not one that denies, looks behind or sets a flag. */
const NEEDED_GROUP = /^\((?:\?(?:[:=]|<.*>))?$/;
const NOTHING: Need = { all: [] };

/** For a valid expression with no flag but `u`. What it does not understand, it does not ask for. */
export function needOf(source: string): Need {
  // Where these two end depends on the rest of the expression.
  if (/\\[ck]/.test(source)) return NOTHING;
  return readGroup((source.match(TOKEN) ?? []).reverse());
}

/** Takes tokens from the end, up to the bracket that closes the group. */
function readGroup(tokens: string[]): Need {
  let all: Need[] = [];
  const any = [{ all }];
  let isInRun = false;
  for (let token = tokens.pop(); token !== undefined && token !== ")"; token = tokens.pop()) {
    let need: Need = NOTHING;
    if (token === "|") {
      all = [];
      any.push({ all });
    } else if (token.startsWith("(")) {
      const inner = readGroup(tokens);
      if (NEEDED_GROUP.test(token)) need = inner;
    } else if (PLAIN.test(token)) need = token.replace(/^\\/, "");
    if (REPEAT.test(tokens.at(-1) ?? "")) {
      tokens.pop();
      need = NOTHING;
    }
    if (need !== NOTHING) all.push(isInRun && typeof need === "string" ? `${all.pop()}${need}` : need);
    isInRun = typeof need === "string";
  }
  return { any };
}
