import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { asList, at, field } from "../fields.js";
import { decoded } from "./service.js";

/** Where an API's page, or a saved session, keeps its list. */
const LISTS = ["runs", "data", "traces", "spans", "results", "events", "items", "sessionSpans"];
/** Where a log's row keeps its record. */
const ROWS = ["@message", "raw_message"];

export interface Listing {
  items: JsonObject[];
  /** What shows that a page is missing. */
  gap?: string;
  isPaged: boolean;
}

/** The items of a list, of pages, or of a dataframe as pandas writes it. */
export function listingOf(trace: Json): Listing | undefined {
  const pages: JsonObject[] = [];
  const unpack = (value: Json): Json[] => {
    if (Array.isArray(value)) {
      // A row of CloudWatch Logs Insights.
      const cell = value.find((each) => at(each, "field") === "@message");
      return cell ? logged(at(cell, "value")) : value.flatMap(unpack);
    }
    if (!isObject(value)) return [value];
    const row =
      ROWS.find((key) => key in value) ?? ("logStreamName" in value || "ingestionTime" in value ? "message" : "");
    if (row) return logged(value[row]);
    const rows = rowsOf(value);
    if (rows) return rows;
    const isRecord = ["name", "trace", "type", "role"].some((key) => key in value);
    const key = isRecord ? undefined : LISTS.find((each) => Array.isArray(value[each]));
    if (key === undefined) return [value];
    pages.push(value);
    return [...asList(value[key]), ...asList(value.runtime_logs)].flatMap(unpack);
  };
  const items = unpack(trace);
  if (items.length === 0 || !items.every(isObject)) return undefined;
  return { items, gap: gapIn(pages, items), isPaged: pages.some((page) => !("spans" in page)) };
}

/** An application's own lines stand between the records. */
function logged(message: Json | undefined): Json[] {
  return [decoded(message)].filter(isObject);
}

function rowsOf(frame: JsonObject): JsonObject[] | undefined {
  const { columns, data } = frame;
  if (Array.isArray(columns) && Array.isArray(data)) {
    return data.map((row) =>
      Object.fromEntries(columns.map((key, index) => [String(key), asList(row)[index] ?? null])),
    );
  }
  const index = field(frame, "startTime") ?? frame.request_time;
  if (isObject(index)) {
    const cells = Object.entries(frame);
    return Object.keys(index).map((row) =>
      Object.fromEntries(cells.map(([key, cell]) => [key, at(cell, row) ?? null])),
    );
  }
  const rows = Object.values(frame);
  const isByIndex = rows.length > 0 && rows.every((row) => field(row, "startTime") !== undefined);
  return isByIndex ? rows.filter(isObject) : undefined;
}

function gapIn(pages: readonly JsonObject[], items: readonly JsonObject[]): string | undefined {
  if (pages.length === 0) return undefined;
  const next = (page: JsonObject): Json | undefined =>
    at(page, "cursors", "next") ?? at(page, "meta", "cursor") ?? field(page, "nextCursor") ?? field(page, "nextToken");
  if (pages.every(next)) return "a further page follows";
  if (pages.every((page) => at(page, "cursors", "prev"))) return "a page comes before";
  const count = new Set(items.map((item) => item.id ?? item)).size;
  const total = pages
    .map((page) => field(page.meta, "totalItems") ?? page.span_count)
    .find((each) => typeof each === "number" && each > count);
  return total === undefined ? undefined : `${count} of ${total} items`;
}
