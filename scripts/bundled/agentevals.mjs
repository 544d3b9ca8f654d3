export { SimpleChatModel } from "@langchain/core/language_models/chat_models";
export { RunnableLambda } from "@langchain/core/runnables";
export * from "agentevals";
