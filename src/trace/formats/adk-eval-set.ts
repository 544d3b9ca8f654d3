import { UserError } from "../../util/errors.js";
import { isObject, type JsonObject } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";
import { TrajectoryBuilder } from "../builder.js";
import { asObjects, asText, at, field, objectsAt, readArguments } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { addTurn, callName, type Part, readParts, refuseHiddenCalls } from "../turns.js";
import { addEvent } from "./adk-events.js";
import { geminiPart } from "./gemini.js";

const NAME = "Google ADK eval set";
const TOOL_LISTS = ["toolUses", "tool_uses", "toolResponses", "tool_responses"];

/** An eval set, one of its cases, or a list of invocations, in today's layout or the first. Cases follow one another. */
export const adkEvalSet: TraceFormat = {
  name: NAME,
  read(trace) {
    const cases = field(trace, "evalCases") ?? trace;
    const invocations = (Array.isArray(cases) ? cases : [cases]).flatMap(
      (item) => asObjects(at(item, "conversation") ?? at(item, "data")) ?? [item],
    );
    if (!invocations.some((item) => field(item, "userContent") ?? field(item, "expectedToolUse"))) return undefined;
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    for (const invocation of invocations) {
      if (isObject(invocation) && field(invocation, "userContent")) addInvocation(builder, invocation);
      else if (isObject(invocation) && typeof invocation.query === "string") addQuery(builder, invocation);
      else throw new UserError("a case of the Google ADK eval set has no recorded conversation. Remove that case.");
    }
    return builder.finish();
  },
};

function addInvocation(builder: TrajectoryBuilder, invocation: JsonObject): void {
  const partsOf = (key: string): Part[] => readParts(at(field(invocation, key), "parts"), geminiPart);
  addTurn(builder, { role: "user", parts: partsOf("userContent") });
  const data = field(invocation, "intermediateData");
  if (isObject(data)) refuseHiddenCalls(data, NAME, TOOL_LISTS);
  for (const event of objectsAt(data, "invocationEvents")) addEvent(builder, event);

  // The calls come in one list and the results in another, in the order of time.
  const keyOf = ({ id, name }: JsonObject): string => `${asText(name)} ${asText(id) ?? ""}`;
  const results = groupBy(objectsAt(data, "toolResponses").toReversed(), keyOf);
  for (const functionCall of objectsAt(data, "toolUses")) {
    const functionResponse = (
      results.get(keyOf(functionCall)) ?? results.get(keyOf({ ...functionCall, id: "" }))
    )?.pop();
    const parts = [...geminiPart({ functionCall }), ...(functionResponse ? geminiPart({ functionResponse }) : [])];
    addTurn(builder, { role: "tool", parts });
  }
  addTurn(builder, { role: "assistant", parts: partsOf("finalResponse") });
}

function addQuery(builder: TrajectoryBuilder, turn: JsonObject): void {
  refuseHiddenCalls(turn, NAME, ["expected_tool_use", "expectedToolUse"]);
  builder.message("user", asText(turn.query) ?? "");
  for (const use of objectsAt(turn, "expectedToolUse")) {
    const name = callName(field(use, "toolName"));
    builder.calls([{ name, ...readArguments(field(use, "toolInput") ?? {}) }]);
    if (use.mock_tool_output !== undefined) builder.result({ name, result: use.mock_tool_output });
  }
  builder.reply({ text: asText(turn.reference) });
}
