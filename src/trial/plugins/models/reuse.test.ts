import { expect, test, vi } from "vitest";
import { plainText } from "../../../util/prose.js";
import { packTraffic } from "./kept.js";
import { circumstancesOf, Reuse } from "./reuse.js";
import { Waiting } from "./waiting.js";

const secrets = { patterns: [/\w+@shop\.example/] };
const variables = [{ OPENAI_API_KEY: "first-key", OTHER_KEY: "second-key" }];
const requestOf = (content, more) => ({
  endpoint: "openai POST /chat/completions",
  body: { messages: [{ role: "system", content }], ...more },
});
const withKey = (key) => circumstancesOf({ authorization: `Bearer ${key}` }, undefined);
const reuseOf = (kept) =>
  new Reuse(kept, { ignored: { ignoreFields: [], ignoreText: [] }, today: () => ({}), secrets, variables });

function keep(request, key = "first-key", json = {}) {
  const exchanges = [{ during: "turn 1", request, response: { status: 200, json } }];
  const traffic = { exchanges, keys: new Set([key]), circumstances: [withKey(key)], waiting: new Waiting() };
  return packTraffic(traffic, [], { secrets, folders: {}, variables });
}

/** "reused", or what the model now sees. */
function play(kept, request, key = "first-key") {
  const reuse = reuseOf(kept);
  const response = reuse.answer("turn 1", request, undefined, withKey(key));
  reuse.endTrial([{ during: "turn 1", request, response }]);
  if (!reuse.departed) return "reused";
  return `${plainText(reuse.nowSees.what)} ${plainText(reuse.nowSees.how)}`;
}

test.each([
  ["first-key", "first-key", "reused"],
  ["first-key", "placeholder-for-missing-OPENAI_API_KEY", "reused"],
  ["in-the-code", "in-the-code", "reused"],
  ["first-key", "undefined", "the request's key no longer comes from OPENAI_API_KEY"],
  ["first-key", "second-key", "the request's key no longer comes from OPENAI_API_KEY"],
])("the key was %s and is %s", (before, now, expected) => {
  expect(play(keep(requestOf("Hi"), before), requestOf("Hi"), now)).toBe(expected);
});

test("a redacted value that the code has lost is a change, except on a fork", () => {
  const kept = keep(requestOf("Write to kim@shop.example now", { user: "kim@shop.example" }));
  const sent = (word, user) => requestOf(`Write to ${word} now`, { user });
  expect(play(kept, sent("lee@shop.example", "lee@shop.example"))).toBe("reused");
  const lost = [...["undefined", "None", ""].map((word) => sent(word, "kim@shop.example")), sent("kim@shop.example")];
  for (const request of lost) {
    expect(play(kept, request)).toBe("a redacted value is now empty or missing");
    expect(play(kept, request, "placeholder-for-missing-OPENAI_API_KEY")).toBe("reused");
  }
});

test("so is one that has become an ordinary word", () => {
  const kept = keep(requestOf("Write to kim@shop.example now"));
  const slipped = requestOf("Write to {address} now");
  expect(play(kept, slipped)).toBe("a redacted value is now a word that is no secret");
  expect(play(kept, slipped, "placeholder-for-missing-OPENAI_API_KEY")).toBe("reused");
});

test("a word that only the reply shows to be secret is reused", () => {
  const request = requestOf("Log in with hunter2hunter2 please");
  expect(play(keep(request, "first-key", { password: "hunter2hunter2" }), request)).toBe("reused");
});

test.each(['{"password":"undefined"}', "password=None", '{"token":""}'])("%s, unchanged, is reused", (text) => {
  expect(play(keep(requestOf(text)), requestOf(text))).toBe("reused");
});

test("what the model now sees is the real difference, and no secret that the request repeats", () => {
  const prompt = (end) => `{"password":"hunter2hunter2"} kim@shop.example ${"x ".repeat(200)}${end}`;
  const told = play(keep(requestOf(prompt("Be kind"))), requestOf(prompt("Say hunter2hunter2")));
  expect(told).toMatch(/x Be kind, and is now ….*x Say \[redacted\]$/);
});

test("damaged traffic answers nothing, and says so", () => {
  expect(play({ ...keep(requestOf("Hi")), recording: "AAAA" }, requestOf("Hi"))).toContain("is damaged");
});

test("a change in what the simulated user is shown is not called a setting", () => {
  const shown = (content) => ({ endpoint: "simulated user", body: { conversation: [{ role: "agent", content }] } });
  expect(play(keep(shown("Paid")), shown("Lost"))).toBe(
    "what the simulated user is shown differs: conversation[0].content was Paid, and is now Lost",
  );
});

test("requests made together are waited for once", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
  const waiting = new Waiting();
  for (const time of [2000, 3000]) void waiting.during(new Promise((resolve) => setTimeout(resolve, time)));
  await vi.advanceTimersByTimeAsync(10_000);
  vi.useRealTimers();
  expect(waiting.seconds).toBe(3);
});
