import { expect, test } from "vitest";
import { lastLines } from "./log-tail.js";

test.each(["\n", "\r\n"])("a Python traceback with %j gives its error and not its frames", (end) => {
  const frames = ['  File "agent.py", line 9, in <module>', "    book()", "    ~~~~^^", '  File "<string>", line 1'];
  const log = ["starting", "Traceback (most recent call last):", ...frames, "ValueError: no rooms", ""].join(end);
  expect(lastLines(log, 8)).toEqual(["starting", "ValueError: no rooms"]);
});
