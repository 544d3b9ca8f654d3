import * as z from "zod";
import { JUDGE_PROVIDERS, type JudgeConfig, type JudgeProvider } from "../model/config.js";
import { section } from "../util/shape.js";

const MAX_TIMEOUT_SECONDS = 300;

export const judgeSchema = section('under "judge" in the config', {
  model: z
    .string()
    .regex(
      new RegExp(`^(${JUDGE_PROVIDERS.join("|")}):\\S+$`),
      'must be "openai:NAME" or "anthropic:NAME". For an OpenAI-compatible server, write "openai:NAME" and set "baseUrl"',
    )
    .describe("`openai:NAME`, also for any OpenAI-compatible server, or `anthropic:NAME`."),
  blocking: z.boolean().default(false).describe("Let the judge fail a trial. By default it only advises."),
  baseUrl: z
    .string()
    .regex(
      /^https?:\/\/[^\s/@]+(\/\S*)?$/,
      'must be an http or https URL with no password, like "http://localhost:11434/v1"',
    )
    .refine((url) => !url.startsWith("http") || URL.canParse(url), "is not a valid URL. Check its host and port")
    .optional()
    .describe("The server, as the provider's own SDK takes it."),
  apiKeyEnv: z
    .union([
      z.string().regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the key itself"),
      z.literal(false),
    ])
    .optional()
    .describe("The environment variable that holds the key, or `false` for a server that needs none."),
  timeout: z.number().positive().max(MAX_TIMEOUT_SECONDS).default(60).describe("Seconds that one request may take."),
});

export function toJudge({ model, ...rest }: z.infer<typeof judgeSchema>): JudgeConfig {
  // A model's own name may hold colons.
  const [provider, ...name] = model.split(":");
  return { ...rest, provider: provider as JudgeProvider, model: name.join(":") };
}
