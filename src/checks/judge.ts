import { text } from "../util/shape.js";
import { defineCheck } from "./check.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    judge: string;
  }
}

/** Graded by a stage of its own, which needs a model and sees only redacted trials. */
export const judge = defineCheck({
  key: "judge",
  schema: text.describe("A rubric for the judge, which runs once the other checks pass, and by default only advises."),
  reads: () => [],
  fixtureOnly: "it needs a model. Put it in a fixture.",
  grade: () => [],
});
