class Desk:
    def notify(self):
        return "real"

    def close(self):
        return self.notify()


def agent(input, ctx):
    return ctx.wrap(Desk()).close()
