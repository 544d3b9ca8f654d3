import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseYaml } from "../../suite/yaml.js";
import { patchText, withValueAt } from "./patch.js";

const read = (text) => parseYaml(text, "f.yml", [])?.value;

/** Rewrites the list under `calls`. A number keeps that old item, and `[number, change]` changes it. */
function relist(text, plan) {
  const before = read(text);
  const from = plan.map((item) => (Array.isArray(item) ? item[0] : typeof item === "number" ? item : undefined));
  const list = plan.map((item, at) => {
    const old = before.calls[from[at]];
    return from[at] === undefined ? item : Array.isArray(item) ? item[1](old) : old;
  });
  const after = withValueAt(before, ["calls"], list);
  const patched = patchText(text, "f.yml", before, after, new Map([[list, from]]));
  expect(read(patched)).toEqual(after);
  return patched;
}

const setN = (entry) => withValueAt(entry, ["args", "n"], 2);

test.each([
  [
    "moves comments with their entries",
    "calls: # why\n  # on a\n  - a # A\n  - b   # B\nx: 1",
    [1, 0],
    "calls: # why\n  - b   # B\n  # on a\n  - a # A\nx: 1",
  ],
  [
    "keeps the comments of a dropped entry",
    "calls:\n  - a\n  # on b\n  - b # B\n  - c\n",
    [0, 2],
    "calls:\n  - a\n  # on b\n  # B\n  - c\n",
  ],
  [
    "adds to a list that is not indented",
    "calls:\n- a\nx: 1\n",
    ["b", 0, { tool: "c" }],
    "calls:\n- b\n- a\n- { tool: c }\nx: 1\n",
  ],
  ["empties a block list", "calls:\n- a\nx: 1\n", [], "calls: []\nx: 1\n"],
  ["fills an empty list", "calls: [] # none\n", ["a"], "calls: [a] # none\n"],
  ["keeps flow style", "calls: [ 'a', b ] # c\n", [0, "x, y"], "calls: [ 'a', \"x, y\" ] # c\n"],
  [
    "keeps a flow list's lines",
    "calls: [\n  a, # A\n  b,\n  c\n]\n",
    [0, 2, "d"],
    "calls: [\n  a, # A\n  c,\n  d\n]\n",
  ],
  [
    "changes one field",
    "calls:\n  - tool: a\n    args: {s: 'x',  n: 1} # c\n",
    [[0, setN]],
    "calls:\n  - tool: a\n    args: {s: 'x',  n: 2} # c\n",
  ],
  [
    "adds a field after a block scalar",
    "calls:\n  - args:\n      s: |\n        # x\nx: 1\n",
    [[0, setN]],
    'calls:\n  - args:\n      s: |\n        # x\n      "n": 2\nx: 1\n',
  ],
  [
    "keeps JSON as JSON",
    '{\n  "calls": [\n    "a"\n  ]\n}',
    [0, { tool: "b" }],
    '{\n  "calls": [\n    "a",\n    {\n      "tool": "b"\n    }\n  ]\n}',
  ],
  ["keeps or drops an alias", "s: &s { tool: a }\ncalls: [*s, *s, b]\n", [2, 0], "s: &s { tool: a }\ncalls: [b, *s]\n"],
  ["changes what has an unused anchor", "calls: &c\n  - a\n", [0, "b"], "calls: &c\n  - a\n  - b\n"],
])("%s, with any line ending", (_, text, plan, wanted) => {
  expect(relist(text, plan)).toBe(wanted);
  for (const newline of ["\r\n", "\r"]) {
    const saved = (clean) => `\ufeff${clean.replaceAll("\n", newline)}`;
    expect(relist(saved(text), plan)).toBe(saved(wanted));
  }
});

test.each([
  ["s: &s [a]\ncalls: *s\n", ["b"], 'f.yml:2: what must change is shared through "*s"'],
  ["calls: &s [a]\nt: *s\n", ["b"], 'f.yml:1: what must change is shared through "&s"'],
  ["calls:\n  - { tool: a, args: &s { n: 1 } }\nt: *s\n", ["b"], '"&s"'],
  ["s: &s { calls: [a] }\n<<: *s\n", ["b"], '"<<"'],
])("refuses to change what is shared: %j", (text, plan, message) => {
  expect(() => relist(text, plan)).toThrow(message);
});

test("any change to any layout reads back as meant, and loses no comment", () => {
  const word = fc.constantFrom("a", "no", "x, y", "a: b", "#1", "line\nbreak", " pad ", "한글", "", "*", 7, null, true);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("k", "l", "m m"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  const layouts = [
    (data) => stringify(data),
    (data) => stringify(data, { indentSeq: false, indent: 4 }),
    (data) =>
      stringify(data, {
        collectionStyle: "flow",
        lineWidth: 30,
        minContentWidth: 0,
        defaultStringType: "QUOTE_DOUBLE",
        doubleQuotedAsJSON: true,
      }),
    (data) => JSON.stringify(data, null, 2),
    (data) =>
      stringify(data, { blockQuote: false, doubleQuotedAsJSON: true, defaultStringType: "QUOTE_DOUBLE" }).replace(
        /\n/g,
        " # note\n",
      ),
  ];
  const list = fc.array(value, { minLength: 1, maxLength: 4 });
  const changes = fc.array(fc.tuple(fc.nat(5), fc.option(value, { nil: undefined, freq: 2 })), { maxLength: 5 });
  const property = fc.property(list, changes, fc.constantFrom(...layouts), (calls, picks, layout) => {
    const text = layout({ first: 1, calls, last: 2 });
    const plan = [...new Map(picks)].map(([at, other]) =>
      at >= calls.length ? { added: other ?? null } : other === undefined ? at : [at, () => other],
    );
    expect(relist(text, plan).split("# note").length).toBe(text.split("# note").length);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
