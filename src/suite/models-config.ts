import * as z from "zod";
import { checkRegex } from "../checks/match/operands.js";
import type { ModelsConfig } from "../model/config.js";
import { isObject, type Json } from "../util/json.js";
import type { Place } from "../util/place.js";
import { section, text } from "../util/shape.js";

const mode = z.enum(["replay", "live"]);

const settings = section('under "models" in the config', {
  mode: mode.default("replay").describe("`replay` answers from recordings. `live` passes requests on."),
  ignoreFields: z
    .array(text)
    .default([])
    .describe("Paths in a request that may differ from the recording, such as `metadata.user_id` or `**.createdAt`."),
  ignoreText: z
    .array(text)
    .default([])
    .describe("Regular expressions for text that may differ from the recording, such as a timestamp."),
});

export const modelsSchema = z.union([mode, settings]);

export function checkModels(models: Json | undefined, place: Place): void {
  if (!isObject(models) || !Array.isArray(models.ignoreText)) return;
  for (const [index, pattern] of models.ignoreText.entries()) {
    if (typeof pattern === "string") checkRegex(pattern, place.at("ignoreText").at(index));
  }
}

export function toModels(models: z.infer<typeof modelsSchema>): ModelsConfig {
  return typeof models === "string" ? settings.parse({ mode: models }) : models;
}
