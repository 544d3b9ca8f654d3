// If the input is true, it makes a call a while after it has answered.
export default (queue, ctx) => {
  const send = ctx.tool("send", () => "real");
  if (queue) setTimeout(send, 300);
};
