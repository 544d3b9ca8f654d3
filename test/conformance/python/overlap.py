import asyncio


async def agent(input, ctx):
    released = asyncio.Event()
    slow = asyncio.create_task(ctx.tool("slow", released.wait)())
    await asyncio.sleep(0)
    await ctx.tool("quick", asyncio.sleep)(0)
    released.set()
    await slow
