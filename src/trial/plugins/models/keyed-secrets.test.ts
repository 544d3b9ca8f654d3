import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createRedactor } from "../../../privacy/redact.js";
import { Marks } from "./marks.js";
import { Replay } from "./replay.js";
import { loadRecording, saveRecording } from "./shelf.js";

/** Records a model that answers `said` with a call to log in, and replays the same two requests. */
function roundTrip(said: string, password: string) {
  const dir = mkdtempSync(join(tmpdir(), "keyed-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const fixture = { id: "a", file: "a.yml", line: 1, scenario: { turns: [{ input: said }] } };
  const user = { role: "user", content: said };
  const call = { role: "assistant", tool_calls: [{ function: { arguments: JSON.stringify({ password }) } }] };
  const result = { role: "tool", content: '{"access_token":"session-4f9a7c21"}' };
  const exchanges = [
    [[user], call],
    [[user, call, result], { role: "assistant", content: "Your session is session-4f9a7c21" }],
  ].map(([messages, message]) => ({
    during: "turn 1",
    request: { endpoint: "openai POST /chat/completions", body: { messages } },
    response: { status: 200, json: { message } },
  }));
  saveRecording(dir, fixture, exchanges, createRedactor({ markOf: new Marks().markOf }));
  const replay = new Replay(loadRecording(dir, fixture), {
    file: "a",
    ignored: { ignoreFields: [], ignoreText: [] },
    today: () => ({}),
    secrets: {},
  });
  for (const { during, request, response } of exchanges) expect(replay.answer(during, request)).toEqual(response);
  return readFileSync(join(dir, "a.recording.json"), "utf8");
}

test.each(["Zq9xWv7Kp3", "Zq9x horse Kp3m", 'Zq9x"horse\\Kp3m'])(
  "the password %s is not recorded, and a replay gives it back",
  (password) => {
    expect(roundTrip(`Sign in with ${password} now`, password)).not.toMatch(/Zq9x|horse|Kp3|4f9a7c21/);
  },
);

test("a password that the model made up reaches the replayed agent", () => {
  expect(roundTrip("Choose a password", "Zq9xWv7Kp3")).not.toContain("4f9a7c21");
});
