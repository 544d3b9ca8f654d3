import { expect, test } from "vitest";
import { plainText } from "../util/prose.js";
import { notesOnNever, notesOnWrites } from "./unseen-names.js";

function notes(writes, called, turn = {}, notesOn = notesOnWrites) {
  const steps = called.map((name) => ({ kind: "tool", name }));
  return notesOn(writes, [{ id: "late", scenario: { turns: [turn] }, results: [{ turns: [{ steps }] }] }]).map(
    plainText,
  );
}

test.each(["postMesage", "post_message", "PostMessage", "postMse*"])("%s gets a note", (entry) => {
  expect(notes([entry], ["read", "postMessage"])).toEqual([
    `The config's writes lists ${entry}, which was never called, while postMessage was called and is not watched. If it is misspelt, correct it.`,
  ]);
});

test("a write that is only unused gets none", () => {
  expect(notes(["set_user", "update_booking", "*_all"], ["get_user", "undo_booking", "list"])).toEqual([]);
  expect(notes(["book", "books"], ["book"])).toEqual([]);
  expect(notes(["books"], ["book"], { expect: { never: [{ name: "books" }] } })).toEqual([]);
  expect(notes(["books"], ["book"], { mocks: { books: {} } })).toEqual([]);
});

const forbid = (name, more) => ({ expect: { never: [{ name }], ...more } });

test.each(["issue-refund", "issueRefnd"])("%s under never gets a note", (name) => {
  expect(notes([], ["issueRefund"], forbid(name), notesOnNever)).toEqual([
    `In late, never lists ${name}, a name that the agent did not use, while it did call issueRefund. If it is misspelt, correct it.`,
  ]);
});

test("a forbidden tool that is only unused gets none", () => {
  expect(notes([], ["get_user"], forbid("set_user"), notesOnNever)).toEqual([]);
  expect(notes(["books"], ["book"], forbid("books"), notesOnNever)).toEqual([]);
  expect(notes([], ["book"], forbid("books", { calls: [{ name: "book" }] }), notesOnNever)).toEqual([]);
});

test("a model that is forbidden as a tool gets a note", () => {
  const results = [{ turns: [{ steps: [{ kind: "model", name: "reviewer" }] }] }];
  const notesOn = (kind) =>
    notesOnNever(
      [],
      [{ id: "a", scenario: { turns: [{ expect: { never: [{ kind, name: "reviewer" }] } }] }, results }],
    );
  expect(notesOn("tool").map(plainText)).toEqual([expect.stringContaining("Write { model: reviewer }")]);
  expect(notesOn("model")).toEqual([]);
});
