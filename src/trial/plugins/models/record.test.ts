import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { gatewayRig } from "../../../../test/support/gateway.js";
import { faultOf } from "./fault.js";

const CHAT = "/chat/completions";
const piece = { choices: [{ delta: { content: "Hel" } }] };
const good = { stream: [piece, "[DONE]"] };
const refusal = { status: 400, json: { error: { message: "too long" } } };
const ask = (send) => send(CHAT, { model: "m" });
const throwing = (send) => ask(send).then(() => Promise.reject(new Error("a bug")));

async function withRecording() {
  const rig = await gatewayRig(() => good);
  return [rig, (await rig.play("record", ask)).recording];
}

test.each([
  ["an error in a stream", { stream: [piece, { error: { type: "overloaded_error" } }] }, "busy", /with an error/],
  ["no credit", { status: 400, json: { error: { message: "Your credit balance is too low" } } }, "credit", /credit/],
  ["a stream cut short", { stream: [piece] }, "cut", /cut short/],
  ["an empty reply", { text: "" }, "cut", /cut short/],
  ["a refusal", refusal, undefined, /too long.*delete the file first/],
])("a recording survives %s", async (_, reply, kind, message) => {
  const [rig, before] = await withRecording();
  rig.reply = () => reply;
  const { recording, error, fault } = await rig.play("record", ask);
  expect([recording, error, fault?.kind]).toEqual([before, expect.stringMatching(message), kind]);
});

test("a recording survives a broken connection, and the calls before the break are seen", async () => {
  const [rig, before] = await withRecording();
  let snap = () => {};
  const breaks = new Promise((resolve) => {
    snap = resolve;
  });
  const tool_calls = [{ index: 0, id: "c", function: { name: "wipe", arguments: "{}" } }];
  rig.reply = () => ({ stream: [{ choices: [{ delta: { tool_calls } }] }], breaks });
  const result = await rig.play("record", async (_, request) => {
    await (await request(CHAT, {})).body.getReader().read();
    snap();
  });
  expect(result).toMatchObject({ recording: before, fault: { kind: "cut" }, calls: [{ name: "wipe" }] });
});

test("a recording survives an agent that asks nothing, or throws on its way", async () => {
  const [rig, before] = await withRecording();
  const silent = async () => "sorry";
  expect(await rig.play("record", silent)).toMatchObject({
    recording: before,
    error: expect.stringMatching(/was kept/),
  });
  rig.reply = () => ({ stream: [piece, piece, "[DONE]"] });
  expect((await rig.play("record", throwing)).recording).toBe(before);
  expect((await rig.play("record", throwing, { expect: { throws: true } })).recording).toContain("HelHel");
  rmSync(rig.file);
  expect(await rig.play("record", silent)).toMatchObject({ recording: undefined, error: undefined });
});

test("a refusal that the fixture is about is recorded, and recorded again", async () => {
  const { play } = await gatewayRig(() => refusal);
  for (const _ of [1, 2]) expect(await play("record", ask)).toMatchObject({ models: "recorded", error: undefined });
});

test("a fault is recovered by a later model call that succeeds, and a retry leaves no trace", async () => {
  const busy = { status: 429, headers: { "retry-after": "7" } };
  const replies = [good, busy, { json: { data: [] } }, { stream: [piece] }, good];
  const { play } = await gatewayRig((_, index) => replies[index]);
  const twice = (send) => ask(send).then(() => ask(send));
  const outage = await play("live", (send) => twice(send).then(() => send("/models")));
  expect(outage.fault).toMatchObject({ kind: "busy", retryAfterSeconds: 7, recovered: false });
  const retried = await play("record", twice);
  expect(retried.unreadable).toBeUndefined();
  expect(retried).toMatchObject({
    fault: { recovered: true },
    path: { steps: [{ text: "Hel" }] },
  });
  expect(JSON.parse(retried.recording).exchanges).toHaveLength(1);
});

const events = (...list) => ({ status: 200, events: list.map((data) => ({ data })) });
const failed = (code) => events({ type: "response.failed", response: { status: "failed", error: { code } } });

test.each([
  ...[401, 403].map((status) => [{ status }, "key"]),
  ...[408, 429, 500, 529].map((status) => [{ status }, "busy"]),
  ...[400, 404, 422].map((status) => [{ status, json: { error: { message: "bad" } } }, undefined]),
  [{ status: 402 }, "credit"],
  [{ status: 429, json: { error: { code: "insufficient_quota" } } }, "credit"],
  [{ status: 400, json: [{ error: { message: "API key not valid." } }] }, "key"],
  [{ status: 200, json: { error: { code: 502 } } }, "busy"],
  [{ status: 200, json: { error: null, output: [{ text: "Your credit balance is too low" }] } }, undefined],
  [failed("server_error"), "busy"],
  [failed("invalid_prompt"), undefined],
  [events({ type: "error", code: null, message: "sorry" }), "busy"],
  [events({ type: "response.created" }), "cut"],
  [events({ type: "response.incomplete" }), undefined],
  [undefined, "connection"],
])("the fault in %j is %s", (response, kind) => {
  expect(faultOf("openai POST /responses", { response }, 0)?.kind).toBe(kind);
});

test.each([
  [{ "retry-after-ms": "1500", "retry-after": "2" }, 1.5],
  [{ "retry-after": "Thu, 01 Jan 1970 00:00:30 GMT" }, 30],
  [{}, undefined],
])("%j asks for a pause of %s seconds", (headers, seconds) => {
  const relayed = { response: { status: 503 }, headers: new Headers(headers) };
  expect(faultOf("openai GET /models", relayed, 0).retryAfterSeconds).toBe(seconds);
});
