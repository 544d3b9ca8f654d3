// Makes the calls that the input names, in order. `ran` counts the real runs of `double`.
export default async (names, ctx) => {
  let ran = 0;
  const calls = {
    double: ctx.tool("double", async ({ n }) => {
      ran++;
      return 2 * n;
    }),
    fail: ctx.tool("fail", () => {
      throw new Error("out of stock");
    }),
    think: ctx.model("think", async () => "hmm"),
  };
  const got = [];
  for (const name of names) {
    try {
      got.push(await calls[name]({ n: got.length + 1 }));
    } catch (error) {
      got.push(`caught ${error.message}${error.status ? ` with ${error.status}` : ""}`);
    }
  }
  return { got, ran };
};
