import { expect, test } from "vitest";
import { findFault } from "./find.js";
import { lastErrorIn } from "./last-error.js";

const traceback = (last) =>
  `Traceback (most recent call last):\n  File "a.py", line 429, in <module>\n    ask()\n${last}\n`;
const inStderr = (stderr, mocks = {}) =>
  findFault({ abort: { kind: "throw" }, thrown: { text: lastErrorIn(stderr) } }, [], [], mocks)?.kind;
const aws = (code, operation) =>
  `botocore.errorfactory.${code}: An error occurred (${code}) when calling the ${operation} operation: no`;

test.each([
  ["openai.RateLimitError: Error code: 429 - {'error': {'code': 'insufficient_quota'}}", "credit"],
  ["openai.APIConnectionError: Connection error.", "connection"],
  ["anthropic.OverloadedError: Error code: 529 - {}", "busy"],
  ["anthropic.APIStatusError: {'type': 'error', 'error': {'type': 'overloaded_error'}}", "busy"],
  ["litellm.exceptions.AuthenticationError: litellm.AuthenticationError: no", "key"],
  ["google.genai.errors.ServerError: 503 UNAVAILABLE. {'error': {'code': 503}}", "busy"],
  [
    "google.genai.errors.ClientError: 429 RESOURCE_EXHAUSTED. You exceeded your current quota. Please retry in 9s",
    "busy",
  ],
  [aws("ThrottlingException", "Converse"), "busy"],
  [aws("ThrottlingException", "PutItem"), undefined],
  [aws("ValidationException", "Converse"), undefined],
  ["openai.BadRequestError: Error code: 400 - {'error': {'message': 'rate_limit is no parameter'}}", undefined],
  ["openai.PermissionDeniedError: Error code: 403 - {'error': {'code': 'model_not_found'}}", undefined],
  ["litellm.exceptions.ContextWindowExceededError: litellm.BadRequestError: too long", undefined],
  ["stripe.error.RateLimitError: 429 Too many requests", undefined],
  ["requests.exceptions.HTTPError: 500 Server Error", undefined],
])("%s is the fault %s", (last, kind) => {
  expect(inStderr(traceback(last))).toBe(kind);
});

test("a cause counts, but not an error that was only logged, nor a mocked one", () => {
  const [busy, own] = ["openai.RateLimitError: Error code: 429 - slow down", "KeyError: 'a'"].map(traceback);
  expect(inStderr(`${busy}\nThe above exception was the direct cause of the following exception:\n\n${own}`)).toBe(
    "busy",
  );
  expect(inStderr(busy + own)).toBeUndefined();
  expect(inStderr(`${busy}no such order`)).toBeUndefined();
  expect(inStderr(busy, { llm: { error: "slow down" } })).toBeUndefined();
});

test("a failed model span counts until a later one succeeds", () => {
  const call = (start, error) => ({ kind: "model", start, end: start + 1, error });
  const inSpans = (...steps) => findFault({}, [{ source: "spans", path: { steps } }], [], {})?.kind;
  expect(inSpans(call(0), call(2, "503 busy"))).toBe("busy");
  expect(inSpans(call(0, "503 busy"), call(2))).toBeUndefined();
  expect(inSpans(call(0, "400 bad"), { ...call(2, "503 busy"), kind: "tool" })).toBeUndefined();
});

test("a time-out is void only where mended faults took much of the time", () => {
  const after = (secondsLost) =>
    findFault(
      { seconds: 60, abort: { kind: "timeout", message: "" }, fault: { kind: "busy", recovered: true, secondsLost } },
      [],
      [],
      {},
    );
  expect([after(1)?.kind, after(30)?.kind]).toEqual([undefined, "busy"]);
});
