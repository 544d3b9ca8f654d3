import { expect, test } from "vitest";
import { gatewayRig, rawServer } from "../../../../test/support/gateway.js";

const ok = () => ({ json: { choices: [], content: [] } });
const asking = (key) => (send) => send("/chat/completions", {}, { headers: { authorization: `Bearer ${key}` } });
const URL_LINE = "OPENAI_BASE_URL=OTHER/v1\n";
const KEY_LINE = "OPENAI_API_KEY=the-key\n";

test.each([
  ["URL and key in .env", { ".env": URL_LINE + KEY_LINE }, {}, "other"],
  ["LangChain's name, and CRLF", { ".env": 'OPENAI_API_BASE="OTHER/v1/"\r\nLLM_KEY=the-key\r\n' }, {}, "other"],
  ["the URL in .env, and the key in code", { ".env": URL_LINE }, {}, "other"],
  ["the key in .env, and the URL exported", { ".env": KEY_LINE }, { OPENAI_BASE_URL: "OTHER/v1" }, "other"],
  ["an unused second file", { ".env": URL_LINE + KEY_LINE, ".env.old": "OPENAI_BASE_URL=OTHER/old" }, {}, "other"],
  ["only a key in .env", { ".env": KEY_LINE, ".env.example": URL_LINE }, {}, "home"],
  ["another provider's URL", { ".env": `ANTHROPIC_BASE_URL=OTHER\n${KEY_LINE}` }, {}, "home"],
  [
    "the URL in .env, and the key exported",
    { ".env": URL_LINE },
    { OPENAI_API_KEY: "the-key" },
    /in \.env names a server/,
  ],
  ["URL and key in different files", { ".env": KEY_LINE, ".env.local": URL_LINE }, {}, /in \.env\.local names/],
  ["two URLs", { ".env": URL_LINE, ".env.test": "OPENAI_BASE_URL=OTHER/test" }, {}, /name different servers/],
  ["a variable in the URL", { ".env": `OPENAI_BASE_URL=OTHER/$VERSION\n${KEY_LINE}` }, {}, /in \.env is not an http/],
])("with %s, the key reaches its own server or none", async (_, files, env, expected) => {
  const other = await rawServer(ok);
  const filled = (texts) => JSON.parse(JSON.stringify(texts).replaceAll("OTHER", other.origin));
  const { play, home } = await gatewayRig(ok, filled(files));
  const { error } = await play("live", asking("the-key"), { env: filled(env) });
  const reached = Object.entries({ home, other }).flatMap(([name, { requests }]) =>
    requests.map(({ url }) => name + url),
  );
  expect(reached).toEqual(typeof expected === "string" ? [`${expected}/v1/chat/completions`] : []);
  expect(error).toEqual(typeof expected === "string" ? undefined : expect.stringMatching(expected));
});

test("a key that is plainly another provider's goes only to a server that the user named", async () => {
  const { play, home } = await gatewayRig(ok);
  expect((await play("live", asking("gsk_made-up"))).error).toMatch(/looks like another provider's.*OPENAI_BASE_URL/);
  expect(home.requests).toEqual([]);
  expect((await play("live", asking("gsk_made-up"), { env: { OPENAI_BASE_URL: home.origin } })).error).toBeUndefined();
  expect((await play("live", asking("sk-proj-made-up"))).error).toBeUndefined();
});

test("an agent that may have gone round the gateway is told of override", async () => {
  const { play } = await gatewayRig(ok, { ".env": "OPENAI_BASE_URL=http://127.0.0.1:1/v1" });
  expect((await play("live", async () => "hi")).missing).toMatch(/OPENAI_BASE_URL in \.env override/);
});

test("a redirect takes the key to the same server, and to no other", async () => {
  const other = await rawServer(ok);
  const headers = { "x-api-key": "the-key" };
  const movedTo =
    (location) =>
    ({ url }) =>
      url === "/moved" ? ok() : { status: 307, headers: { location } };
  const rig = await gatewayRig(movedTo("/moved"));
  const agent = (send) => send("/messages", { n: 1 }, { headers });
  expect(await rig.play("live", agent)).toMatchObject({ calls: [], error: undefined });
  expect(rig.home.requests[1]).toMatchObject({ headers, body: Buffer.from('{"n":1}') });

  rig.reply = movedTo(other.origin);
  expect((await rig.play("live", agent)).error).toContain(`redirects to ${other.origin}`);
  expect((await rig.play("live", (send) => send("/files/1/content", undefined, { headers }))).error).toBeUndefined();
  expect(other.requests.map((request) => request.headers["x-api-key"])).toEqual([undefined]);
});
