import { expect, test } from "vitest";
import { parseJson } from "./json.js";

test.each([
  ['{\n  "a": [1, {}],\n}', "line 3, column 1: remove the comma after the last item"],
  ["[\r\n[],\r\n]", "line 3, column 1: remove the comma after the last item"],
  ["```json\n[]\n```", "line 1, column 1: remove the Markdown fence"],
  ["[1,\r// two\r2]", "line 2, column 1: remove the comment"],
  ['{"a\\"": "NaN", "b": -Infinity}', "line 1, column 21: JSON has no NaN or Infinity, so write null"],
  ["[{'role': 'user'}]", "line 1, column 3: this is how Python or JavaScript prints a value, so write it as JSON"],
  ["{“a”: 1}", "line 1, column 2: use straight quotes"],
  ["[1]\u00a0", "line 1, column 4: remove the no-break or invisible space"],
  ['"C:\\Users"', "line 1, column 4: write a backslash as \\\\"],
  ['["a\nb"]', "line 1, column 4: unexpected line break"],
  ["Starting\n[]", "line 1, column 1: unexpected Starting"],
  ['{"a": "서울 🌤"}\nDone', "line 2, column 1: unexpected Done"],
  ['[{"a": "b', "it ends early: check that it was written whole"],
  ['["\\\\", "a\\n\\u12"]', "line 1, column 12: write a backslash as \\\\"],
  ['{"a" "b"}', 'line 1, column 6: unexpected "b"}'],
  ["[true\u00a0]", "line 1, column 6: remove the no-break or invisible space"],
  [" \n", "it is empty"],
])("%j is refused with its place and cause", (text, fault) => {
  expect(() => parseJson(text)).toThrow(`not valid JSON (${fault})`);
});

test.each([
  ["", "nested deeper than the limit of 200 levels"],
  ['["\n', "line 1, column 3: unexpected line break"],
  ['[/*"*/', "line 1, column 2: remove the comment"],
  ["]".repeat(100_000), "line 1, column 1: unexpected ]"],
])("deep nesting does not overflow the stack (%#)", (start, fault) => {
  expect(() => parseJson(start + "[".repeat(100_000))).toThrow(fault);
});
