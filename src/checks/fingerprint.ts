import * as crypto from "node:crypto";
import type { Scenario } from "../model/fixture.js";
import { scenarioOf } from "../model/fixture.schema.js";
import { rewriterOf } from "../model/rewrite.js";
import { sentOf } from "../model/world.schema.js";
import { canonicalJson, type Json } from "../util/json.js";
import { storedExpect } from "./registry.js";

const rewriteScenario = rewriterOf(scenarioOf(storedExpect));

/** Stays the same when a fixture is only moved, reformatted or commented. Stored runs hold it, so it must not change. */
export function fingerprintOf(scenario: Scenario): string {
  const unplaced = rewriteScenario(scenario, (value, content) => (content === "line" ? undefined : value));
  return hashOf(canonicalJson(unplaced as unknown as Json, "as stored"));
}

/** The same for fixtures that send the agent the same, whatever they expect. */
export function sendsOf({ state = null, now = "", mocks = {}, turns, user, world }: Scenario): string {
  return hashOf(
    canonicalJson([
      state,
      now,
      turns.map((turn): Json => [turn.input, { ...mocks, ...turn.mocks }]),
      ...(user ? [user.goal] : []),
      ...(world ? [sentOf(world)] : []),
    ]),
  );
}

function hashOf(text: string): string {
  // `hash` came with Node 20.12, and takes a third of the time.
  return (crypto.hash?.("sha256", text) ?? crypto.createHash("sha256").update(text).digest("hex")).slice(0, 16);
}
