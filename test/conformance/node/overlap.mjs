export default async (_input, ctx) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const slow = ctx.tool("slow", () => released)();
  await ctx.tool("quick", async () => {})();
  release();
  await slow;
};
