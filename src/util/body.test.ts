import { PassThrough, Readable } from "node:stream";
import { expect, test } from "vitest";
import { readBody } from "./body.js";
import { LIMITS } from "./limits.js";

test.each([
  [0, false],
  [1, true],
])("%i bytes past the limit: too large is %s", async (more, tooLarge) => {
  const body = await readBody(Readable.from([Buffer.alloc(LIMITS.traceBytes), Buffer.alloc(more)]));
  expect([body.bytes.length, body.tooLarge]).toEqual([LIMITS.traceBytes, tooLarge]);
});

test("a pipe that we close gives what came, and one that breaks is an error", async () => {
  const [closed, broken] = [new PassThrough(), new PassThrough()];
  closed.write("start");
  expect(String((await readBody(closed, () => closed.destroy())).bytes)).toBe("start");
  await expect(readBody(broken.destroy(new Error("reset")))).rejects.toThrow("reset");
});
