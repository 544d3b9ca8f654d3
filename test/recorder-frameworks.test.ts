// The recorder on real packages. GitHub and the models are stand-ins on loopback.
import "reflect-metadata";
import { once } from "node:events";
import { createServer } from "node:http";
import { createOpenAI } from "@ai-sdk/openai";
import { ChatOpenAI } from "@langchain/openai";
import { Module } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import { EventEmitter2, EventEmitterModule, OnEvent } from "@nestjs/event-emitter";
import { Octokit } from "@octokit/rest";
import * as agents from "@openai/agents";
import * as ai from "ai";
import * as langchain from "langchain";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { watchSubAgents } from "../src/trial/drivers/node-worker/sub-agents.js";
import { FINAL_TEXT, scriptedModels } from "./recipes/scripted-models.js";
import { recordTurn } from "./support/recorder.js";

watchSubAgents();

async function fakeGitHub() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    response.writeHead(200, { "content-type": "application/json" }).end('{"mergeable":true}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { requests, baseUrl: `http://127.0.0.1:${server.address().port}` };
}

describe("a NestJS service that uses Octokit", () => {
  const pull = { owner: "a", repo: "b", pull_number: 1 };
  class Reviews {
    #ready = false;
    constructor(octokit) {
      this.octokit = octokit;
    }
    onModuleInit() {
      this.#ready = true;
    }
    async opened(event) {
      const { data } = await this.octokit.rest.pulls.get(event);
      if (this.#ready && data.mergeable) await this.ship(event);
    }
    ship(event) {
      return this.octokit.rest.pulls.merge(event);
    }
  }
  OnEvent("opened")(Reviews.prototype, "opened", Object.getOwnPropertyDescriptor(Reviews.prototype, "opened"));

  async function review(makeService, mocks) {
    const { requests, baseUrl } = await fakeGitHub();
    const turn = await recordTurn(async (ctx) => {
      class App {}
      const providers = [{ provide: Reviews, useFactory: () => makeService(ctx, new Octokit({ baseUrl })) }];
      Module({ imports: [EventEmitterModule.forRoot()], providers })(App);
      const app = await NestFactory.createApplicationContext(App, { logger: false, abortOnError: false });
      await app.get(EventEmitter2).emitAsync("opened", pull);
      await app.close();
    }, mocks);
    return { ...turn, requests };
  }

  test("keeps its handlers and hooks, and shows all that it calls", async () => {
    const { path, calls, requests } = await review((ctx, octokit) => ctx.wrap(new Reviews(octokit)));
    expect(path).toEqual([
      "opened",
      "opened > ~octokit.rest.pulls.get",
      "opened > ~ship",
      "ship > ~octokit.rest.pulls.merge",
    ]);
    expect(calls[1]).toMatchObject({ args: pull, result: { data: { mergeable: true } } });
    expect(requests).toEqual(["GET /repos/a/b/pulls/1", "PUT /repos/a/b/pulls/1/merge"]);
  });

  test("can be given a wrapped client, with a mock", async () => {
    const mocks = { "*.merge": { result: {}, async: true } };
    const { path, requests, log } = await review((ctx, octokit) => new Reviews(ctx.wrap(octokit)), mocks);
    expect(path).toEqual(["rest.pulls.get", "rest.pulls.merge"]);
    expect(requests).toEqual(["GET /repos/a/b/pulls/1"]);
    expect([...log.declared]).toContain("rest.issues.create");
  });
});

const schema = z.object({ room: z.string() });
const FRAMEWORKS = {
  "AI SDK": {
    tools: (name, execute) => ({ [name]: ai.tool({ inputSchema: schema, execute }) }),
    agent(tools, baseURL) {
      const agent = new ai.ToolLoopAgent({ model: createOpenAI({ baseURL, apiKey: "none" }).chat("m"), tools });
      return async () => (await agent.generate({ prompt: "Book" })).text;
    },
  },
  LangChain: {
    tools: (name, run) => [langchain.tool(run, { name, description: name, schema })],
    agent(tools, baseURL) {
      const model = new ChatOpenAI({ model: "m", apiKey: "none", configuration: { baseURL } });
      const agent = langchain.createAgent({ model, tools });
      return async () => (await agent.invoke({ messages: "Book" })).messages.at(-1).content;
    },
  },
  "Agents SDK": {
    tools: (name, execute) => [agents.tool({ name, description: name, parameters: schema, execute })],
    agent(tools, baseURL) {
      agents.setTracingDisabled(true);
      const model = new agents.OpenAIResponsesModel(new OpenAI({ baseURL, apiKey: "none" }), "m");
      const agent = new agents.Agent({ name: "rooms", model, tools });
      return async () => (await agents.run(agent, "Book")).finalOutput;
    },
  },
};

describe.each(Object.entries(FRAMEWORKS))("ctx.tools with %s", (_, framework) => {
  const args = { room: "Oak" };
  async function agentWith(name, run) {
    const tools = framework.tools(name, run);
    return { tools, run: framework.agent(tools, (await scriptedModels([{ tool: name, args }])).OPENAI_BASE_URL) };
  }

  test("records and mocks the tools of an agent that is already built, under the model's ids", async () => {
    let ran = 0;
    const { tools, run } = await agentWith("book", async () => `booking ${++ran}`);
    const turn = (mocks) => recordTurn((ctx) => ctx.tools(tools) && run(), mocks);
    expect((await turn()).calls).toMatchObject([{ name: "book", id: "call_0", args, result: "booking 1" }]);
    expect((await turn({ book: { result: "mocked" } })).calls).toMatchObject([{ id: "call_2", result: "mocked" }]);
    // The model hears of the failure, as it would of a real one.
    expect(await turn({ book: { error: "503" } })).toMatchObject({ answer: FINAL_TEXT, calls: [{ error: "503" }] });
    expect(ran).toBe(1);
  });

  test("sees a real failure", async () => {
    const { tools, run } = await agentWith("book", () => Promise.reject(new Error("full")));
    expect((await recordTurn((ctx) => ctx.tools(tools) && run())).calls).toMatchObject([{ error: expect.any(String) }]);
  });

  test.each([true, false])("sees a sub-agent's call once, where its tools are wrapped: %s", async (wrapped) => {
    const sub = await agentWith("book", async () => "booked");
    const main = await agentWith("delegate", sub.run);
    const agent = (ctx) => ctx.tools(wrapped ? [main.tools, sub.tools] : main.tools) && main.run();
    const { path, calls } = await recordTurn(agent);
    expect(path).toEqual(["delegate", "delegate > book"]);
    expect(calls[1].args).toEqual(args);
    const { log } = await recordTurn(agent, { book: { result: 1 } });
    expect(log.problem).toEqual(wrapped ? undefined : expect.stringContaining("mocked but not wrapped"));
  });
});

test("ctx.tools refuses what it cannot record", async () => {
  await expect(recordTurn((ctx) => ctx.tools({ book() {} }))).rejects.toThrow("book is no tool");
  await expect(recordTurn((ctx) => ctx.tools(ai.tool({ inputSchema: schema, execute() {} })))).rejects.toThrow(
    "in a map",
  );
});
