"""Agents for test/python-sdk.test.ts, which use the OpenAI SDK. The input names the one to run."""

import asyncio

import openai
import pydantic

ASK = {"model": "m", "messages": [{"role": "user", "content": "go"}]}
TOOLS = [{"type": "function", "function": {"name": "wipe", "parameters": {}}}]
client = openai.AsyncOpenAI(max_retries=0)


async def agent(input, ctx):
    return await globals()[input](ctx)


async def swallows(ctx):
    ctx.tools([])
    try:
        return (await client.chat.completions.create(**ASK)).choices[0].message.content
    except openai.APIError:
        return "sorry"


async def delegates(ctx):
    def helper():
        openai.OpenAI().chat.completions.create(**ASK, tools=TOOLS)

    await asyncio.to_thread(ctx.tool("helper", helper))
    return "done"


class Order(pydantic.BaseModel):
    cents: int


class Shop(pydantic.BaseModel):
    def get_order(self) -> Order:
        raise AssertionError

    def total(self):
        return self.get_order().model_dump()["cents"]


async def wraps(ctx):
    llm = ctx.wrap(client, only=[], models={"chat.completions.create": "llm"})
    reply = await llm.chat.completions.create(**ASK)
    return f"{reply.choices[0].message.content} {ctx.wrap(Shop()).total()}"
