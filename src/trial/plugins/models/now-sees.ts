// Puts into a reviewer's words how a request differs from the one that the base made.
import type { NowSees } from "../../../model/trial.js";
import { asList, asText, at, toText } from "../../../trace/fields.js";
import { isObject, type Json } from "../../../util/json.js";
import { type Prose, prose } from "../../../util/prose.js";
import { differences, fits, nameOf, wasAndIs } from "./difference.js";
import { answeredId } from "./order.js";
import type { ModelRequest } from "./recording-schema.js";
import { isOfUser } from "./user-traffic.js";

type Body = Json | undefined;

/** The first difference, in the order of what explains the others. `before` is absent where base asked nothing like it. */
export function whatChanged(before: ModelRequest | undefined, now: ModelRequest): NowSees {
  if (isOfUser({ request: now })) return whatUserSees(before, now);
  if (before === undefined) return { what: ["a request"], how: prose`that base did not make, to ${now.endpoint}` };
  const [old, sent] = [before.body, now.body];
  return (
    changeOf(["the model"], at(old, "model"), at(sent, "model")) ??
    changeOf(["the system prompt"], systemPromptOf(old), systemPromptOf(sent)) ??
    changedTool(old, sent) ??
    changedResult(old, sent) ??
    changedSetting(old, sent) ?? { what: ["the conversation"], how: prose`differs: ${differences(old, sent)[0] ?? []}` }
  );
}

function whatUserSees(before: ModelRequest | undefined, now: ModelRequest): NowSees {
  const [difference = ["the conversation is longer"]] = before ? differences(before.body, now.body) : [];
  return { what: ["what the simulated user is shown"], how: prose`differs: ${difference}` };
}

function changeOf(what: Prose, before: Body, now: Body): NowSees | undefined {
  return fits(before, now) ? undefined : { what, how: wasAndIs(before, now) };
}

/** The messages of Chat Completions and Messages, or the items of Responses. */
function itemsOf(body: Body): Json[] {
  return asList(at(body, "messages") ?? at(body, "input"));
}

function systemPromptOf(body: Body): string | undefined {
  const messages = itemsOf(body).filter((item) => ["system", "developer"].includes(asText(at(item, "role")) ?? ""));
  const parts = [at(body, "system"), at(body, "instructions"), ...messages.map((item) => at(item, "content"))];
  return parts.some(Boolean) ? parts.flatMap((part) => (part ? textOf(part) : [])).join("\n") : undefined;
}

function textOf(content: Body): string {
  return Array.isArray(content) ? content.map((part) => toText(at(part, "text") ?? part)).join("\n") : toText(content);
}

function changedTool(before: Body, now: Body): NowSees | undefined {
  const toolsOf = (body: Body): Map<string, Json> =>
    new Map(asList(at(body, "tools")).map((tool) => [nameOf(tool) ?? toText(at(tool, "type")), tool]));
  const [old, sent] = [toolsOf(before), toolsOf(now)];
  const name = [...sent.keys(), ...old.keys()].find((each) => !fits(old.get(each), sent.get(each)));
  if (name === undefined) return undefined;
  const what = prose`the tool ${name}`;
  if (!old.has(name) || !sent.has(name)) return { what, how: [old.has(name) ? "is gone" : "is new"] };
  const definitionIn = (tools: Map<string, Json>): Body => at(tools.get(name), "function") ?? tools.get(name);
  return { what, how: prose`has another definition: ${differences(definitionIn(old), definitionIn(sent))[0] ?? []}` };
}

function changedResult(before: Body, now: Body): NowSees | undefined {
  const blocksOf = (body: Body): Json[] =>
    itemsOf(body).flatMap((item) => [item, ...asList(at(item, "content")), ...asList(at(item, "tool_calls"))]);
  const resultIn = (block: Body): string => textOf(at(block, "content") ?? at(block, "output"));
  const [old, sent] = [new Map(blocksOf(before).map((block) => [answeredId(block), block])), blocksOf(now)];
  for (const block of sent) {
    const id = answeredId(block);
    if (id === undefined || !old.has(id)) continue;
    const call = sent.find((each) => nameOf(each) && [at(each, "id"), at(each, "call_id")].includes(id));
    const change = changeOf(prose`the result of ${nameOf(call) ?? id}`, resultIn(old.get(id)), resultIn(block));
    if (change) return change;
  }
  return undefined;
}

function changedSetting(before: Body, now: Body): NowSees | undefined {
  if (!isObject(before) || !isObject(now)) return undefined;
  const settings = Object.keys({ ...before, ...now }).filter((key) => key !== "messages" && key !== "input");
  return settings.flatMap((key) => changeOf(prose`the setting ${key}`, at(before, key), at(now, key)) ?? [])[0];
}
