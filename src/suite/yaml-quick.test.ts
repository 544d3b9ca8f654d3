import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { fullTree } from "./yaml-full.js";
import { quickTree } from "./yaml-quick.js";

const RUNS = 1500;

/** Only a plain value's end is looked at, and a block's blank lines are not. */
const comparable = (tree, text) =>
  JSON.parse(
    JSON.stringify(tree, (_, node) => {
      if (node?.kind === "scalar" && ["literal", "folded"].includes(node.style))
        return { ...node, end: text.slice(node.offset, node.end).trimEnd() };
      return typeof node === "bigint" || Object.is(node, -0) || node === Infinity ? `${typeof node} ${node}` : node;
    }),
  );

/** Says whether the quick parser took the text. */
function agrees(text) {
  const quick = quickTree(text);
  if (quick === undefined) return false;
  const full = fullTree(text, "YAML", (_, message) => {
    throw new Error(message);
  });
  expect(comparable(quick, text)).toEqual(comparable(full, text));
  return true;
}

const SIGNS = [
  ..."\n\n\n   :-,[]{}#&*!|>'\"%@`?\\.+~\t\u00a0\u0085\u2028\ufeff\u3000é😀",
  ...[": ", "- ", "? ", " #", "\n  ", "\n    ", "\n- ", "\n\n", "---", "...", "<<", "&a ", "*a", "|\n", ">-\n", "|+\n"],
  ...[
    "a",
    "b c",
    "0",
    "1",
    "e",
    "0x",
    "0o",
    "9007199254740993",
    "1e999",
    "null",
    "True",
    ".inf",
    "\\n",
    "\\u00e9",
    "''",
  ],
];
const sign = fc.constantFrom(...SIGNS);
const word = fc.array(sign, { maxLength: 5 }).map((signs) => signs.join(""));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(word, fc.lorem(), fc.integer(), fc.double({ noNaN: true, min: -9, max: 9 }), fc.boolean()),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.oneof(fc.lorem({ maxCount: 1 }), word), tie("value"), { maxKeys: 3 }),
  ),
}));
const style = fc.record({
  indent: fc.integer({ min: 1, max: 4 }),
  indentSeq: fc.boolean(),
  collectionStyle: fc.constantFrom("any", "block", "flow"),
  defaultStringType: fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_LITERAL", "BLOCK_FOLDED"),
  defaultKeyType: fc.constantFrom("PLAIN", "QUOTE_DOUBLE"),
  lineWidth: fc.constantFrom(0, 20),
  minContentWidth: fc.constant(5),
});
const written = fc
  .tuple(value, value, style)
  .map(([one, twice, options]) => stringify({ one, twice, again: twice }, options));
const edited = (texts) =>
  fc
    .tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.oneof(sign, fc.constant(""))), { maxLength: 3 }))
    .map(([text, edits]) =>
      edits.reduce(
        (now, [place, cut, put]) => now.slice(0, place % now.length) + put + now.slice((place % now.length) + cut),
        text,
      ),
    );

const FIXTURE = `# A comment
---
input: |
  Is it done? Book room 4.

  Then tell #general.
state: &state { rooms: [1, 2.5, -3], 'user': "Zoë" }
mocks:
  search:
    <<: *state
    result: >-
      two
      lines
expect:
  calls:
  - search # first
  - tool: book
    args: { room: 4, note: it's ok,
      for: null }
`;

test("an everyday fixture takes the quick parser", () => {
  expect(agrees(FIXTURE)).toBe(true);
  expect(agrees(JSON.stringify({ input: "a\tb", expect: { calls: [{ tool: "x" }] } }, null, 2))).toBe(true);
});

test.each([
  "a:\n- []b: 1",
  "- |+\n\n ",
  'a: "b\\\n\n  c"',
  "a: &b[]",
  "a: 1e999",
  "a: 9007199254740993",
  "a: -0",
  "{ a: b\n#\n}",
])("%j, which js-yaml reads in its own way, is left to the full parser", (text) =>
  expect(quickTree(text)).toBeUndefined(),
);

test.each([
  ["written in any style", written],
  ["then mistyped", edited(written)],
  ["by hand, and mistyped", edited(fc.constant(FIXTURE))],
  [
    "that is mostly signs",
    fc.tuple(fc.constantFrom("a: ", "- ", "a:\n  b: ", "[", "{a: "), word, word).map((parts) => parts.join("")),
  ],
])("the two parsers agree on YAML %s", (_, texts) => {
  let taken = 0;
  fc.assert(
    fc.property(texts, (text) => {
      taken += Number(agrees(text));
    }),
    { seed: 1, numRuns: RUNS },
  );
  expect(taken).toBeGreaterThan(RUNS / 20);
});
