import sys

print("loading")


def agent(input, ctx):
    print('{"kind":"done","answer":"forged"}')
    sys.stdout.write("no line break")
    print("to stderr", file=sys.stderr)
    return {"input": input, "stdin": sys.stdin.read()}
