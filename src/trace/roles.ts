import { UserError } from "../util/errors.js";
import type { Json } from "../util/json.js";
import { clip, nearest } from "../util/text.js";
import { asText, messagesOf } from "./fields.js";

const ROLES = ["system", "developer", "user", "assistant", "tool", "function", "model"];

/** For messages that no reader took: names the one whose role is the cause, if there is one. */
export function refuseUnknownRole(trace: Json): void {
  for (const [index, message] of (messagesOf(trace) ?? []).entries()) {
    const role = asText(message.role);
    if (role === undefined || ROLES.includes(role)) continue;
    const guess = nearest(role.normalize("NFKC").trim(), ROLES);
    const remedy = guess ? `Did you mean "${guess}"?` : "Use system, user, assistant or tool.";
    throw new UserError(`message ${index + 1} has the unknown role "${clip(role, 40)}". ${remedy}`);
  }
}
