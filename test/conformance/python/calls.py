# Makes the calls that the input names, in order. `ran` counts the real runs of `double`.
import inspect


async def agent(names, ctx):
    ran = 0

    async def double(n):
        nonlocal ran
        ran += 1
        return 2 * n

    def fail(n):
        raise ValueError("out of stock")

    async def think(n):
        return "hmm"

    calls = {"double": ctx.tool("double", double), "fail": ctx.tool("fail", fail), "think": ctx.model("think", think)}
    got = []
    for name in names:
        try:
            result = calls[name](len(got) + 1)
            got.append(await result if inspect.isawaitable(result) else result)
        except Exception as error:
            got.append(f"caught {error} with {error.status}" if hasattr(error, "status") else f"caught {error}")
    return {"got": got, "ran": ran}
