import { tryParseJson } from "../../../util/json.js";
import { BATCH_SIZE, batchId, type Detail, OVERVIEW_ID, type Overview } from "../data.js";

export function loadOverview(): Promise<Overview> {
  return unpack(OVERVIEW_ID);
}

let latest: { batch: number; details: Promise<Detail[]> } | undefined;

/** `position` is the fixture's among the overview's rows. */
export async function loadDetail(position: number): Promise<Detail | undefined> {
  const batch = Math.floor(position / BATCH_SIZE);
  if (latest?.batch !== batch) latest = { batch, details: unpack(batchId(batch)) };
  return (await latest.details)[position % BATCH_SIZE];
}

async function unpack<Data>(id: string): Promise<Data> {
  const binary = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  return tryParseJson(text, Number.POSITIVE_INFINITY) as Data;
}
