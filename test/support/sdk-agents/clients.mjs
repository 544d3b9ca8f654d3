// One question through each real client, with its retries off unless asked for.
export default async function ask(client, maxRetries = 0) {
  const request = { model: "small", max_tokens: 9, messages: [{ role: "user", content: "Hi" }] };
  if (client === "anthropic") {
    const { Anthropic } = await import("@anthropic-ai/sdk");
    return new Anthropic({ maxRetries }).messages.create(request);
  }
  if (client === "ai") {
    const [{ generateText }, { openai }] = await Promise.all([import("ai"), import("@ai-sdk/openai")]);
    return generateText({ model: openai.chat("small"), prompt: "Hi", maxRetries });
  }
  if (client === "langchain") {
    const { ChatOpenAI } = await import("@langchain/openai");
    return new ChatOpenAI({ model: "small", maxRetries }).invoke("Hi");
  }
  const { OpenAI } = await import("openai");
  const { completions } = new OpenAI({ maxRetries }).chat;
  return client === "stream" ? completions.stream(request).finalChatCompletion() : completions.create(request);
}
