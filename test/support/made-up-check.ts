// A check that the product does not have, written as any other: this file is all that knows of it.
import * as z from "zod";
import { defineCheck } from "../../src/checks/check.js";
import { prose } from "../../src/util/prose.js";

export const neverReads = defineCheck({
  key: "neverReads",
  schema: z.array(z.string()).min(1).describe("Texts that no tool may return."),
  reads: () => ["results"],
  grade: (texts, { turn }) =>
    texts
      .filter((text) => turn.steps.some(({ result }) => String(result).includes(text)))
      .map((text) => ({ message: prose`a tool returned ${text}`, subject: text })),
});
