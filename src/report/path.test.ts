import { expect, it } from "vitest";
import { tool, trial } from "../../test/support/scenes.js";
import { pathDiff, pathTaken, pathText } from "./path.js";

const diff = (base, head) => pathDiff(trial(base), trial(head))?.map(pathText);
const steps = (count, prefix = "t") => Array.from({ length: count }, (_, index) => tool(`${prefix}${index}`));

it("trims the context of a long path", () => {
  expect(diff(steps(100), steps(100).toSpliced(50, 1))).toEqual([
    "  … 47 unchanged steps",
    ...["  t47", "  t48", "  t49", "- t50", "  t51", "  t52", "  t53"],
    "  … 46 unchanged steps",
  ]);
});

it("sees no change in the order of keys, or of calls made together", () => {
  const [a, b] = ["a", "b"].map((name) => tool(name, {}, { start: 0, end: 1 }));
  expect(diff([a, b], [b, a])).toBeUndefined();
  expect(diff([tool("a", { x: 1, y: 2 })], [tool("a", { y: 2, x: 1 })])).toBeUndefined();
  expect(diff([tool("a"), tool("b")], [tool("b"), tool("a")])).toHaveLength(3);
});

it("shows a call that now fails, and big integers whole", () => {
  const args = { id: 9007199254740993n };
  expect(diff([tool("a", args)], [tool("a", args, { error: "503" })])).toEqual([
    '- a {"id":9007199254740993}',
    '+ a {"id":9007199254740993} → failed: 503',
  ]);
});

it("keeps in view the place where long arguments differ", () => {
  const post = (channel) => [tool("post", { text: "x".repeat(900), channel })];
  expect(diff(post("dev"), post("all"))).toEqual([
    expect.stringMatching(/^- post .{100,150}$|^- post .*….*"dev"}$/),
    expect.stringMatching(/^\+ post .*….*"all"}$/),
  ]);
});

it("counts the changes that it leaves out", () => {
  expect(diff(steps(50, "a"), steps(50, "b")).at(-1)).toBe("  … and 10 more removed, 50 more added");
});

it("shows where paths part that are too different to align", () => {
  const lines = diff([tool("same"), ...steps(5000, "a")], [tool("same"), ...steps(4000, "b")]);
  expect(lines.slice(0, 2)).toEqual(["  same", "- a0"]);
  expect(lines).toContain("+ b0");
  expect(lines.at(-1)).toBe("  … too different to align: 5001 steps became 4001");
});

it("shows turns, repeats, an empty path and both ends of a long one", () => {
  const texts = (sample) => pathTaken(sample).map(({ text }) => text);
  const [turn] = trial([tool("a")]).turns;
  expect(texts(trial([], { turns: [turn, { ...turn, repeat: turn }] })).join("|")).toBe(
    "── turn 1|a|── turn 2|a|── the same input again|a",
  );
  expect(texts(trial([]))).toEqual(["(no calls)"]);
  expect(texts(trial(steps(100))).slice(19, 22)).toEqual(["t19", "… 60 steps", "t80"]);
});

it("keeps the first turn of a conversation that stopped in it", () => {
  const [turn] = trial([tool("a")]).turns;
  const lines = pathDiff(trial([], { turns: [turn, turn] }), trial([], { turns: [turn] })).map(pathText);
  expect(lines).toEqual(["  ── turn 1", "  a", "- ── turn 2", "- a"]);
});
