import { asList, asText, at } from "../../../trace/fields.js";
import type { Json } from "../../../util/json.js";
import { apiOf } from "./apis.js";
import type { ModelRequest } from "./recording-schema.js";

/** The names of the tools that these requests offer to the model, as a call of each would go by. */
export function offeredTools(requests: readonly ModelRequest[]): string[] {
  const tools = requests
    .filter(({ endpoint }) => apiOf(endpoint))
    .flatMap(({ body }) => [...asList(at(body, "tools")), ...asList(at(body, "functions"))]);
  return [...new Set(tools.flatMap(namesOfTool))];
}

function namesOfTool(tool: Json): string[] {
  const name = asText(at(tool, "function", "name") ?? at(tool, "custom", "name") ?? at(tool, "name"));
  const group = at(tool, "type") === "namespace" ? name : asText(at(tool, "server_label"));
  if (group === undefined) return name === undefined ? [] : [name];
  const allowed = at(tool, "allowed_tools", "tool_names") ?? at(tool, "allowed_tools");
  return asList(at(tool, "tools") ?? allowed)
    .flatMap((member) => asText(member) ?? namesOfTool(member))
    .flatMap((member) => [member, `${group}.${member}`]);
}
