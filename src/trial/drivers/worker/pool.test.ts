import { expect, onTestFinished, test } from "vitest";
import { workerPool } from "./pool.js";

const HELLO = '{"kind":"hello","version":1}';

function ask(command) {
  const kind = { command, key: "other", tidyLog: (log) => log };
  const pool = workerPool(kind, { file: "package.json", isolate: false }, { cwd: ".", env: process.env });
  onTestFinished(() => pool.close());
  return pool.open().ask({ input: "hi", history: [] }, 30);
}

/** A worker that shares no code with ours. It writes `first`, and `lines` before each answer. */
const scripted = (first, lines = []) => [
  process.execPath,
  "-e",
  `const say = (line) => fs.writeSync(3, line + "\\n");
  say(${JSON.stringify(first)});
  readline.createInterface(new net.Socket({ fd: 4 })).on("line", (line) => {
    const { request } = JSON.parse(line);
    if (request) ${JSON.stringify(lines)}.forEach(say);
    say(JSON.stringify({ kind: "done", answer: request?.input }));
  });`,
];

test("any command that speaks the protocol serves", async () => {
  const lines = ['{"kind":"start","id":0,"call":{"kind":"tool","name":"a"}}', '{"kind":"end","id":0,"result":1}'];
  expect(await ask(scripted(HELLO, lines))).toMatchObject({ answer: "hi", recorded: [{ name: "a", result: 1 }] });
});

test.each([
  ['{"kind":"hello","version":2}', "speaks protocol version 2"],
  ['{"kind":"done"}', "names no protocol version"],
])("a worker that opens with %s is refused", async (first, cause) => {
  await expect(ask(scripted(first))).rejects.toThrow(
    `package.json cannot be loaded: its worker ${cause}, and this release needs version 1. Install trajectory-eval again.`,
  );
});

test.each(['{"kind":"start","id":0,"call":{"args":NaN}}', "null"])("the line %s is not passed over", async (line) => {
  await expect(ask(scripted(HELLO, [line]))).rejects.toThrow("a line from the agent's worker could not be read");
});

test("a program that is missing is named", async () => {
  await expect(ask(["no-such-interpreter"])).rejects.toThrow("Put no-such-interpreter on PATH.");
});

test("a worker is back in the pool as soon as no trial of a batch is under way", async () => {
  const kind = { command: scripted(HELLO), key: "other", tidyLog: (log) => log };
  const pool = workerPool(kind, { file: "package.json", isolate: false }, { cwd: ".", env: process.env });
  onTestFinished(() => pool.close());
  const play = async (session, input) => {
    const { answer } = await session.ask({ input, history: [] }, 30);
    await session.end();
    return [answer, session.warm];
  };
  await play(pool.open(), "first");
  pool.openBatch();
  expect(await play(pool.open(), "after an empty batch")).toEqual(["after an empty batch", true]);
  const batch = pool.openBatch();
  const both = await Promise.all([play(batch.open(), "a"), play(batch.open(), "b")]);
  expect(both.map(([answer]) => answer)).toEqual(["a", "b"]);
  expect(pool.open().warm).toBe(true);
});
