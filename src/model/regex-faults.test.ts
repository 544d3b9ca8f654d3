import { expect, test } from "vitest";
import { escapeRegex } from "./pattern.js";
import { findRegexFault } from "./regex-faults.js";

const { raw } = String;

test.each([
  [raw`done\Z`, "Write $"],
  [raw`\Adone`, "Write ^"],
  [raw`a[\h]b`, "the letter h"],
  [raw`\pL`, "in braces"],
  [raw`(a)\2`, "no such group"],
  ["(?i)sorry", "[Yy]es"],
  ["(?P<x>a)", "(?<name>"],
  ["a++", "possessive"],
  ["[[:digit:]]+", "POSIX"],
  ["a{,3}", "Write {0,3}"],
  ["[]a]", "ends at once"],
  [raw`\p{L}+\-x`, "Unicode mode"],
  [raw`\p{Hangul}`, "Script=Hangul"],
  ["/sorry/i", "slashes"],
  ["/a|b/", "slashes"],
  ["\bsorry", "single quotes"],
  ["\\b환불", "beside 환"],
  ["\\b(?:refund|취소)\\b", "beside 취"],
  ["(환불|x)+\\b", "beside 불"],
  ["(x|\\b)[가-힣]", "beside [가-힣]"],
  ["\\bcafé\\b", "beside é"],
  [raw`\b\p{Script=Han}`, "beside"],
])("%j is refused", (source, advice) => {
  expect(findRegexFault(source)).toContain(advice);
});

test.each([
  raw`\b(yes|no)\b`,
  raw`\d{3}\-\d{1,4}\:\x41\cJ`,
  raw`(?<q>["'])\-\k<q>\1`,
  raw`^\p{Script=Hangul}+$`,
  raw`C:\\Zoo`,
  "\\bPR\\b를",
  "\\bcafés\\b",
  "환불|\\brefund\\b|취소",
  "\\b(a환|b불)",
  "\\b[a-zé]+\\b",
  "/tmp/",
  "/users/id",
  "/api/v1/",
  "[^]*{}",
  escapeRegex(raw`[[:alpha:]] a{,3} \Z []`),
])("%j is sound", (source) => {
  expect(findRegexFault(source)).toBeUndefined();
});
