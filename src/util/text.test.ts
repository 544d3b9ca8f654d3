import { expect, test } from "vitest";
import { clip, nameMatches, nearest } from "./text.js";

test.each([
  ["book_*", "book_room", true],
  ["book_*", "rebook_room", false],
  ["*", "", true],
  ["a*a", "a", false],
  ["get*Req*", "getPullRequest", true],
  ["a.c", "abc", false],
  ["예약", "예약".normalize("NFD"), true],
])("the name pattern %s against %s is %s", (pattern, name, fits) => {
  expect(nameMatches(pattern, name)).toBe(fits);
});

test("only a close candidate is suggested", () => {
  expect(nearest("args_match", ["match", "argsMatch"])).toBe("argsMatch");
  expect(nearest("banana", ["match", "argsMatch"])).toBeUndefined();
});

test("clipping never splits an emoji", () => {
  expect(clip("a😀b", 2)).toBe("a…");
});
