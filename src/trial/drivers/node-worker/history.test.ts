import { expect, test } from "vitest";
import { completeHistory } from "./history.js";

function contextOf(contents, continues) {
  const ctx = { history: contents.map((content) => ({ role: "user", content })) };
  completeHistory(ctx, continues);
  return ctx;
}
const said = ({ history }) => history.map(({ content }) => content).join();

test("each turn has a copy of its own of the whole history, whenever it reads it", () => {
  contextOf(["a"], false).history.pop();
  const [second, repeated, third] = [["b"], [], ["c"]].map((added) => contextOf(added, true));
  second.history[0].content = "edited";
  expect([second, { ...repeated }, third].map(said)).toEqual(["edited,b", "a,b", "a,b,c"]);
  contextOf(["x"], false);
  expect(said(contextOf(["y"], true))).toBe("x,y");
});

test("the agent may replace its history", () => {
  const ctx = contextOf(["a"], true);
  ctx.history = [];
  expect(ctx.history).toEqual([]);
});
