import * as z from "zod";
import type { JudgeProvider } from "../model/config.js";
import type { Usage } from "../model/trajectory.js";

export interface Question {
  system: string;
  user: string;
  /** The JSON Schema of the answer. */
  schema: object;
}

export interface Answer {
  text: string;
  /** The model ran out of tokens. */
  cutOff: boolean;
  usage?: Usage;
}

export interface Provider {
  baseUrl: string;
  path: string;
  apiKeyEnv: string;
  headers(key: string | undefined): Record<string, string>;
  body(model: string, question: Question): object;
  answer: z.ZodType<Answer>;
}

/** Anthropic's API requires a limit. This one leaves room for a model that thinks first. */
const MAX_ANSWER_TOKENS = 8192;

const tokens = z.number().nonnegative();

function usageOf(inputTokens: number, outputTokens: number): Usage {
  return { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens };
}

// Neither sets a temperature: reasoning models refuse one.
const openai: Provider = {
  baseUrl: "https://api.openai.com/v1",
  path: "/chat/completions",
  apiKeyEnv: "OPENAI_API_KEY",
  headers: (key) => ({ ...(key && { authorization: `Bearer ${key}` }) }),
  body: (model, { system, user, schema }) => ({
    model,
    messages: [
      { role: "system", content: system },
      { role: "user", content: user },
    ],
    response_format: { type: "json_schema", json_schema: { name: "score", strict: true, schema } },
  }),
  answer: z
    .object({
      choices: z.array(
        z.object({
          message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
          finish_reason: z.string().nullish(),
        }),
      ),
      usage: z.object({ prompt_tokens: tokens, completion_tokens: tokens }).optional().catch(undefined),
    })
    .transform(({ choices: [choice], usage }) => ({
      text: choice?.message.content ?? choice?.message.refusal ?? "",
      cutOff: choice?.finish_reason === "length",
      usage: usage && usageOf(usage.prompt_tokens, usage.completion_tokens),
    })),
};

const anthropic: Provider = {
  baseUrl: "https://api.anthropic.com",
  path: "/v1/messages",
  apiKeyEnv: "ANTHROPIC_API_KEY",
  headers: (key) => ({ "anthropic-version": "2023-06-01", ...(key && { "x-api-key": key }) }),
  body: (model, { system, user, schema }) => ({
    model,
    max_tokens: MAX_ANSWER_TOKENS,
    system,
    messages: [{ role: "user", content: user }],
    output_config: { format: { type: "json_schema", schema } },
  }),
  answer: z
    .object({
      content: z.array(z.object({ text: z.string().optional() })),
      stop_reason: z.string().nullish(),
      usage: z.object({ input_tokens: tokens, output_tokens: tokens }).optional().catch(undefined),
    })
    .transform(({ content, stop_reason, usage }) => ({
      text: content.map(({ text = "" }) => text).join(""),
      cutOff: stop_reason === "max_tokens",
      usage: usage && usageOf(usage.input_tokens, usage.output_tokens),
    })),
};

export const PROVIDERS: Record<JudgeProvider, Provider> = { openai, anthropic };
