// Between the values that fixtures speak of and MCP's tool results.
import type { MockReply } from "../../../model/fixture.js";
import { messageOfFault } from "../../../model/mock.js";
import { asObjects, at, contentText, resultValue, toText } from "../../../trace/fields.js";
import { isObject, type Json, type JsonObject, stringifyJson, tryParseJson } from "../../../util/json.js";

const BLOCK_TYPES: readonly unknown[] = ["text", "image", "audio", "resource", "resource_link"];
const RESULT_KEYS = ["content", "structuredContent", "isError", "_meta"];

/** What checks see as a call's result: its structured content, unless that only wraps its text. */
export function valueOfResult({ content = [], structuredContent }: JsonObject): Json {
  const said = resultValue(content) ?? null;
  if (!isObject(structuredContent)) return said;
  const fields = Object.values(structuredContent);
  return fields.length === 1 && fields[0] === said ? said : structuredContent;
}

/** A mock's reply as the server would have sent it. One that is written as an MCP result stays as it is. */
export function resultOfMock(reply: MockReply, outputSchema: Json | undefined): JsonObject {
  if ("error" in reply) return { content: [{ type: "text", text: messageOfFault(reply.error) }], isError: true };
  const value = reply.result;
  const result: JsonObject = isWholeResult(value) ? { ...value } : { content: [{ type: "text", text: toText(value) }] };
  if (outputSchema !== undefined && result.isError !== true) {
    result.structuredContent ??= structured(isWholeResult(value) ? contentText(value.content) : value, outputSchema);
  }
  // The SDK cannot write the big integers that a fixture may hold.
  return JSON.parse(stringifyJson(result));
}

function isWholeResult(value: Json): value is JsonObject {
  if (!isObject(value) || !Object.keys(value).every((key) => RESULT_KEYS.includes(key))) return false;
  return asObjects(value.content)?.every(({ type }) => BLOCK_TYPES.includes(type)) === true;
}

/** Structured content is always a map, so servers put any other value under their schema's only key. */
function structured(value: Json, schema: Json): JsonObject {
  const properties = at(schema, "properties");
  const [only, ...others] = Object.keys(isObject(properties) ? properties : {});
  const data = typeof value === "string" ? (tryParseJson(value) ?? value) : value;
  if (only === undefined || others.length > 0) return isObject(data) ? data : { result: value };
  if (isObject(value) && Object.hasOwn(value, only)) return value;
  if (at(properties, only, "type") === "string") return { [only]: toText(value) };
  return isObject(data) && Object.hasOwn(data, only) ? data : { [only]: data };
}
