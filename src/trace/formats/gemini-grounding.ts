import { canonicalJson, type Json } from "../../util/json.js";
import type { CallRequest } from "../builder.js";
import { asList, asText, field } from "../fields.js";
import type { Part } from "../turns.js";

interface Use extends Pick<CallRequest, "name" | "args"> {
  error?: string;
}

/**
 * The tools that Gemini ran itself, which show only in the metadata of a candidate, or of an event or message that
 * copies it. It leaves out those that the reply lists as calls, and what `earlier` chunks of its stream showed.
 */
export function groundingParts(
  holder: Json | undefined,
  listed: readonly Part[],
  earlier: readonly Part[] = [],
): Part[] {
  const uses = [...groundingUses(field(holder, "groundingMetadata")), ...urlUses(field(holder, "urlContextMetadata"))];
  return uses.flatMap(({ name, args, error }) => {
    const callsIn = (parts: readonly Part[]): CallRequest[] =>
      parts.flatMap((part) => ("call" in part && part.call.name.startsWith(name) ? part.call : []));
    const isSame = (call: CallRequest): boolean =>
      Boolean(call.id) || args === undefined || canonicalJson(call.args ?? null) === canonicalJson(args);
    if (callsIn(listed).length > 0 || callsIn(earlier).some(isSame)) return [];
    return [{ call: { name, args } }, { result: { name, result: error, failed: error !== undefined } }];
  });
}

function groundingUses(metadata: Json | undefined): Use[] {
  const chunks = asList(field(metadata, "groundingChunks"));
  const use = (name: string, sources: string[], queryKeys: string[]): Use[] => {
    const queries = queryKeys.flatMap((key) => asList(field(metadata, key)));
    if (queries.length > 0) return [{ name, args: { queries } }];
    return chunks.some((chunk) => sources.some((source) => field(chunk, source))) ? [{ name }] : [];
  };
  // A page that the URL context tool read is a `web` chunk too, so only queries show a search.
  return [
    ...use("google_search", [], ["webSearchQueries", "imageSearchQueries"]),
    ...use("google_maps", ["maps"], []),
    ...use("file_search", ["retrievedContext"], ["retrievalQueries"]),
  ];
}

function urlUses(metadata: Json | undefined): Use[] {
  const pages = asList(field(metadata, "urlMetadata"));
  if (pages.length === 0) return [];
  const statuses = pages.map((page) => asText(field(page, "urlRetrievalStatus")) ?? "");
  const error = statuses.every((status) => /ERROR|PAYWALL|UNSAFE/.test(status)) ? statuses[0] : undefined;
  return [{ name: "url_context", args: { urls: pages.map((page) => field(page, "retrievedUrl") ?? null) }, error }];
}
