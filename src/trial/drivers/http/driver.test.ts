import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startAgent } from "../../start.js";

test("an answer in Latin-1 is an error, since its letters would be misread", async () => {
  const answer = Buffer.from('[{"role":"assistant","content":"Café"}]', "latin1");
  const server = createServer((_, response) => response.end(answer)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const suite = { dir: ".", config: { agent: { kind: "url", url, headers: {} }, timeout: 30 } };
  const agent = await startAgent({ suite, env: {}, signal: new AbortController().signal });
  const { error } = (await agent.runTrial({ id: "a", scenario: { turns: [{ input: "hi" }] } }, 0)).attempt;
  await agent.close();
  expect(error).toEqual([expect.stringContaining("it is not UTF-8 text")]);
});
