def agent(input, ctx):
    ctx.state["last"] = input
    return {key: getattr(ctx, key) for key in ("input", "fixture", "now", "history", "trial", "turn")}
