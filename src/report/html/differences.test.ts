import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tool, trial } from "../../../test/support/scenes.js";
import { pathDiff } from "../path.js";
import { sideBySide } from "./path-rows.js";
import { stateChanges } from "./state-changes.js";

describe("paths side by side", () => {
  it("put a call with other arguments beside its namesake", () => {
    const base = trial([tool("get"), tool("diff"), tool("save", { text: "long" })]);
    const { rows } = sideBySide(base, trial([tool("get"), tool("save", { text: "short" })]));
    expect(rows.map(({ base, head, differs }) => [base?.name, head?.name, differs])).toEqual([
      ["get", "get", false],
      ["diff", undefined, true],
      ["save", "save", true],
    ]);
  });

  it("keep every call in order, and differ exactly when the comment has a diff", () => {
    const calls = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.nat(1)), { maxLength: 6 });
    const property = fc.property(calls, calls, (...lists) => {
      const [base, head] = lists.map((list) => trial(list.map(([name, args]) => tool(name, args))));
      const { rows } = sideBySide(base, head);
      expect(rows.flatMap((row) => row.base?.call ?? [])).toEqual(base.turns[0].steps);
      expect(rows.flatMap((row) => row.head?.call ?? [])).toEqual(head.turns[0].steps);
      expect(rows.some(({ differs }) => differs)).toBe(pathDiff(base, head) !== undefined);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("are compared step by step when too different to align", () => {
    const path = (name, length) => trial([tool("same"), ...Array.from({ length }, () => tool(name))]);
    const { rows, aligned } = sideBySide(path("a", 600), path("b", 700));
    expect([aligned, rows.length, rows.findIndex(({ differs }) => differs)]).toEqual([false, 701, 1]);
  });
});

it.each([
  [{ a: 1, b: "é" }, { b: "e\u0301", a: 1 }, []],
  [{ a: { b: 1 } }, { a: { b: null } }, [{ path: "state.a.b", before: 1, after: null }]],
  [{ "a b": 0 }, {}, [{ path: 'state["a b"]', before: 0 }]],
  [{}, { constructor: false }, [{ path: "state.constructor", after: false }]],
  [[1, 2], [0, 1, 2], [{ path: "state[0]", after: 0 }]],
  [[1, 2, 3], [1, 3], [{ path: "state[1]", before: 2 }]],
  [[{ id: 1, paid: false }], [{ id: 1, paid: true }], [{ path: "state[0].paid", before: false, after: true }]],
  [
    [{ a: 1, b: 1, c: 1 }],
    [0, { a: 1, b: 1, c: 2 }],
    [
      { path: "state[1].c", before: 1, after: 2 },
      { path: "state[0]", after: 0 },
    ],
  ],
  [
    [1, 2, 3],
    [2, 3, 4],
    [
      { path: "state[0]", before: 1 },
      { path: "state[2]", after: 4 },
    ],
  ],
  [[1, 2, 1], [2, 1], [{ path: "state[0]", before: 1 }]],
  [[1, 2, 3], [3, 1, 2], [{ path: "state", reordered: true }]],
  [
    [{ userId: 1, a: 1, b: 1 }],
    [{ userId: 2, a: 1, b: 1 }],
    [
      { path: "state[0]", before: { userId: 1, a: 1, b: 1 } },
      { path: "state[0]", after: { userId: 2, a: 1, b: 1 } },
    ],
  ],
  [undefined, { a: 1 }, [{ path: "state", after: { a: 1 } }]],
])("the state changes from %j to %j", (before, after, changes) => {
  expect(stateChanges(before, after)).toEqual(changes);
});

it("a list too changed to align still shows only what went and what came", () => {
  const from = (start) => Array.from({ length: 1000 }, (_, at) => ({ id: start + at }));
  const changes = stateChanges(from(0), from(400));
  expect(changes.map(({ before, after }) => before ?? after)).toEqual([
    ...from(0).slice(0, 400),
    ...from(400).slice(600),
  ]);
});
