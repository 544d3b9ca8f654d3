from graph import TOOLS, ask


def agent(input, ctx):
    ctx.tools(TOOLS)
    return ask(input)
