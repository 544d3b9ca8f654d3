import type { Step } from "../model/trajectory.js";
import { UserError } from "../util/errors.js";
import type { Json } from "../util/json.js";
import { anthropic } from "./formats/anthropic.js";
import { langChain } from "./formats/langchain.js";
import { openAiChat } from "./formats/openai-chat.js";
import { refuseUnknownRole } from "./roles.js";
import { markToolErrors } from "./tool-error.js";

/** Reads `expect.reference`, in the two forms that agentevals takes, or as Anthropic messages. */
export function readReference(messages: Json): Step[] {
  const trajectory = langChain.read(messages) ?? anthropic.read(messages) ?? openAiChat.read(messages);
  if (trajectory === undefined) {
    refuseUnknownRole(messages);
    throw new UserError("not a list of OpenAI-style messages. Give each a role, and put its calls in tool_calls.");
  }
  return markToolErrors(trajectory.steps, undefined);
}
