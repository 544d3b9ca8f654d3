export const move = (message, status = "continue") => ({ text: JSON.stringify({ message, status }) });

/** What the simulated user's model was shown, in a request to either provider. */
export const viewIn = ({ body }) => JSON.parse(body.messages.at(-1).content);

/** The stand-in that the support agent's recording came from. It answers the question that it was asked. */
export function customer(request) {
  const heard = viewIn(request).conversation.at(-1)?.text;
  if (heard === undefined) return move("I would like my money back.");
  if (heard.includes("order number")) return move("It is A100.");
  if (heard.includes("wrong")) return move("It leaks.");
  if (heard.includes("Shall I")) return move("Yes, please.");
  return move("", heard.includes("refunded") ? "goal-met" : "gave-up");
}
