import type { Usage } from "../../model/trajectory.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { addCounts, asText, at, field, readUsage } from "../fields.js";
import { langChainFields } from "../spans/convention.js";
import type { Span } from "../spans/span.js";
import type { Stored } from "../spans/stored.js";
import {
  agentAttribute,
  decoded,
  isGraphStep,
  objectIn,
  partError,
  type Service,
  spanFrom,
  withToolContent,
} from "./service.js";

const TYPE = /^(SPAN|GENERATION|EVENT|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;
const KINDS = new Map<Json | undefined, Stored["kind"]>([
  ["GENERATION", "model"],
  ["TOOL", "tool"],
  ["AGENT", "agent"],
]);

/** The web page's download, a trace from the API, or observations side by side. */
export const langfuse: Service = {
  name: "Langfuse",
  recordsOf(items) {
    const listed = items.flatMap((item) => {
      const observations = item.observations ?? at(item, "trace", "observations");
      if (!Array.isArray(observations)) return [item];
      if (field(item, "htmlPath") && observations.some((each) => typeof each === "string")) {
        throw partError("it has only the ids of its observations", "Get each trace by its id.");
      }
      const traceId = at(item, "trace", "id") ?? item.id ?? null;
      return observations.map((each) => (isObject(each) ? { traceId, ...each } : {}));
    });
    const isObservation = (item: JsonObject): boolean =>
      TYPE.test(asText(item.type) ?? "") && field(item, "startTime") !== undefined;
    return listed.length > 0 && listed.every(isObservation) ? listed : undefined;
  },
  traceIdOf: (observation) => observation.trace_id ?? observation.traceId,
  spansOf(observations) {
    const steps = observations.filter(({ metadata }) => isGraphStep(objectIn(metadata).tags));
    const graphs = new Set(steps.map((step) => field(step, "parentObservationId")));
    return observations.map((observation) => spanOf(observation, graphs.has(observation.id)));
  },
};

function spanOf(observation: JsonObject, isGraph: boolean): Span {
  const metadata = objectIn(observation.metadata);
  const [input, output] = [decoded(observation.input), decoded(observation.output)];
  const [traceId, parent] = [field(observation, "traceId"), field(observation, "parentObservationId")];
  const end = field(observation, "endTime");
  // LangChain's handler takes any node for an agent that has the word in its name.
  const isAgent = isGraph || (observation.type === "AGENT" && metadata.langgraph_node === undefined);
  const flat = Object.entries(metadata).flatMap(([key, value]) =>
    key.startsWith("attributes.") ? [[key.slice(11), value]] : [],
  );
  const own = { ...objectIn(metadata.attributes), ...Object.fromEntries(flat) };
  const agent = agentAttribute(metadata, isAgent && Object.keys(own).length === 0 ? observation.name : undefined);
  const span = spanFrom(
    {
      trace_id: traceId,
      span_id: observation.id,
      parent_id: parent === traceId || parent === `t-${traceId}` ? null : parent,
      name: observation.name,
      scope: objectIn(metadata.scope),
      attributes: withToolContent({ ...agent, ...own }, input, output) as JsonObject,
    },
    field(observation, "startTime"),
    end,
  );
  // Before tools had a type, only its message showed that a span was one.
  const isOlderTool =
    observation.type === "SPAN" && "inputs" in metadata && at(langChainFields(output), "tool_call_id");
  const aiSdkTool = /^ai\.toolCall (.+)/.exec(span.name)?.[1];
  const kind = isOlderTool || aiSdkTool ? "tool" : KINDS.get(observation.type);
  const model = asText(observation.model ?? field(observation, "providedModelName"));
  const stored: Stored = {
    kind,
    name: aiSdkTool,
    input: isOlderTool ? (decoded(metadata.inputs) ?? input) : input,
    output,
    callId: asText(metadata.tool_call_id),
    unfinished: !end && observation.level !== "ERROR" && observation.type !== "EVENT",
    ...(kind === "model" ? { name: model, usage: usageOf(observation) } : {}),
  };
  const remoteParent = field(observation, "isRootObservation") === true;
  return { ...span, remoteParent, error: errorOf(observation) ?? span.error, stored };
}

/** LangGraph's exceptions that only steer a run are kept as their text, without their class. */
function errorOf(observation: JsonObject): string | undefined {
  const message = asText(field(observation, "statusMessage")) ?? "";
  if (/^[([]+Interrupt\(|^GraphInterrupt/.test(message)) return "GraphInterrupt";
  if (message.startsWith("Command(")) return "ParentCommand";
  return observation.level === "ERROR" ? message : undefined;
}

function usageOf(observation: JsonObject): Usage | undefined {
  const details = objectIn(field(observation, "usageDetails"));
  // Cached and reasoning tokens have keys of their own, and are mostly left out of `input` and `output`.
  const sum = (word: string): number | undefined =>
    addCounts(...Object.entries(details).flatMap(([key, count]) => (key.includes(word) ? [count] : [])));
  const overlaps = typeof details.total === "number" && (sum("input") ?? 0) + (sum("output") ?? 0) > details.total;
  const { usage } = observation;
  return [
    overlaps
      ? readUsage(details.input, details.output, details.total)
      : readUsage(sum("input"), sum("output"), details.total),
    readUsage(at(usage, "input"), at(usage, "output"), at(usage, "total")),
    readUsage(field(observation, "inputUsage"), field(observation, "outputUsage"), field(observation, "totalUsage")),
    readUsage(field(observation, "promptTokens"), field(observation, "completionTokens")),
  ].find((each) => each?.totalTokens);
}
