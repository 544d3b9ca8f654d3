import { UserError } from "../../util/errors.js";
import type { Json, JsonObject } from "../../util/json.js";
import { compareText, groupBy } from "../../util/lists.js";
import { toText } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { compareTimes } from "../spans/calls.js";
import { refuseOrphans } from "../spans/gaps.js";
import { isCallSpan, readSpans } from "../spans/read.js";
import { AI_ATTRIBUTE, decodeAttributes, type Span } from "../spans/span.js";
import { adot } from "./adot.js";
import { langfuse } from "./langfuse.js";
import { langSmith } from "./langsmith.js";
import { readLoneRoot } from "./lone-root.js";
import { mlflow } from "./mlflow.js";
import { listingOf } from "./pages.js";
import { phoenix } from "./phoenix.js";
import { partError, type Service } from "./service.js";
import { settleTools } from "./tools.js";

const SERVICES: readonly Service[] = [langSmith, langfuse, mlflow, phoenix, adot];

export interface Export {
  service: Service;
  /** The records of each trace, as a list that reads by itself. */
  traces: JsonObject[][];
  /** It is an API's page, so that others may hold more of the same traces. */
  isPaged: boolean;
}

export const exportFormat: TraceFormat = {
  name: `an export of ${SERVICES.map(({ name }) => name).join(", ")}`,
  read(trace) {
    const found = splitExport(trace);
    if (found === undefined) return undefined;
    const { service, traces } = found;
    if (traces.length > 1) {
      throw new UserError(`the ${service.name} export holds ${traces.length} traces. Give one run's trace alone.`);
    }
    const [records = []] = traces;
    const spans = settleTools(service.spansOf(records)).sort(byEnd);
    refuseOrphans(spans, isCallSpan);
    const ofRoot = spans.some(isCallSpan) ? undefined : readLoneRoot(spans, service, service.totalsOf?.(records));
    return ofRoot ?? readSpans(spans, []);
  },
};

/** Gives nothing for any other format, and throws for an export with a page missing. */
export function splitExport(trace: Json): Export | undefined {
  const listing = listingOf(trace);
  if (listing === undefined) return undefined;
  for (const service of SERVICES) {
    const records = service.recordsOf(listing.items);
    if (records === undefined) continue;
    if (listing.gap) throw partError(listing.gap, "Give all the pages in one list, or the items of them all.");
    const all = [...groupBy(records, (record) => toText(service.traceIdOf(record) ?? "")).values()];
    // A server's health checks are traces too.
    const traces = service === adot ? all.filter((each) => each.some(showsAgent)) : all;
    return { service, traces: traces.length > 0 ? traces : all.slice(0, 1), isPaged: listing.isPaged };
  }
  return undefined;
}

function showsAgent(record: JsonObject): boolean {
  return "body" in record || Object.keys(decodeAttributes(record.attributes)).some((key) => AI_ATTRIBUTE.test(key));
}

/** An exporter's order, which settles ties between start times. A service lists spans in any order. */
function byEnd(a: Span, b: Span): number {
  const isTool = (span: Span): number => Number(span.stored?.kind === "tool");
  return (
    compareTimes(a.end, b.end) || compareTimes(a.start, b.start) || isTool(a) - isTool(b) || compareText(a.id, b.id)
  );
}
