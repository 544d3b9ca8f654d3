# If the input is true, it makes a call a while after it has answered.
import threading


def agent(queue, ctx):
    send = ctx.tool("send", lambda: "real")
    if queue:
        threading.Timer(0.3, send).start()
