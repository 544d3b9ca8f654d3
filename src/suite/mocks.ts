import * as z from "zod";
import { looksBack } from "../checks/match/flow.js";
import { checkPattern, PATTERN } from "../checks/match/operands.js";
import type { Mocks } from "../model/fixture.js";
import { isObject, type Json } from "../util/json.js";
import type { Place } from "../util/place.js";
import { exactlyOne, requireOneOf, section, text } from "../util/shape.js";

const REPLIES = ["result", "error"];
const ANSWERS = [...REPLIES, "sequence"];

const reply = {
  result: z.unknown().optional().describe("What the call returns."),
  error: z
    .union([text, z.looseObject({ message: text.describe("The error's message.") })])
    .optional()
    .describe("The message that the call fails with, or a map of `message` and other fields, such as `status`."),
};
const replySchema = section('in an entry of a mock\'s "sequence"', reply).meta(exactlyOne(...REPLIES));
const answer = {
  ...reply,
  sequence: z.array(replySchema).min(1).optional().describe("One reply for each call. The last repeats."),
};
const caseSchema = section('in an entry of a mock\'s "cases"', {
  ...answer,
  args: z
    .record(z.string(), z.unknown())
    .meta(PATTERN)
    .describe("The arguments that this case answers. Others may be present, and matchers work."),
}).meta(exactlyOne(...ANSWERS));
const mockSchema = section("in a mock", {
  ...answer,
  cases: z.array(caseSchema).min(1).optional().describe("Replies by argument. The first that fits answers."),
  exact: z.boolean().optional().describe("The name is meant as written, however like another it looks."),
  async: z
    .boolean()
    .optional()
    .describe("Replies with a promise, for a function that returns one but is not declared async."),
}).meta({ anyOf: [exactlyOne(...ANSWERS), { required: ["cases"] }] });

export const mocksSchema = z.record(z.string(), mockSchema).optional();

/** Reports what `mocksSchema` cannot see. */
export function readMocks(mocks: Json | undefined, place: Place): Mocks | undefined {
  if (!isObject(mocks)) return undefined;
  for (const [name, mock] of Object.entries(mocks)) {
    const here = place.at(name);
    if (!here.sound || !isObject(mock)) continue;
    if (mock.cases === undefined || ANSWERS.some((key) => mock[key] !== undefined)) checkAnswer(mock, here);
    for (const [index, entry] of (Array.isArray(mock.cases) ? mock.cases : []).entries()) {
      const at = here.at("cases").at(index);
      checkAnswer(entry, at);
      const args = isObject(entry) ? entry.args : undefined;
      checkPattern(args, at.at("args"));
      if (looksBack(args)) {
        at.at("args").report('a case sees only its own call, so "$from" and "$seen" cannot work. Write the value out.');
      }
    }
  }
  return mocks as Mocks;
}

function checkAnswer(value: Json, place: Place): void {
  requireOneOf(ANSWERS, value, place);
  if (!place.sound || !isObject(value) || !Array.isArray(value.sequence)) return;
  for (const [index, entry] of value.sequence.entries()) requireOneOf(REPLIES, entry, place.at("sequence").at(index));
}
