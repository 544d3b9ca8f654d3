import { fingerprintOf } from "../../checks/fingerprint.js";
import type { Loosening, LooseningReason } from "../../model/comparison.js";
import type { Scenario } from "../../model/fixture.js";
import type { FixtureRun } from "../../model/run.js";
import { passed } from "../../model/trial.js";
import { sentOf } from "../../model/world.schema.js";
import { canonicalJson, type Json } from "../../util/json.js";
import { joinProse, type Prose, prose } from "../../util/prose.js";
import { percent, plural } from "../../util/text.js";
import { equalApartFromSecrets } from "./altered.js";
import { findEditedCheck, type Regraded, regrade, type Version } from "./regrade.js";

/** Whether the fixture passes only because of an edit. Nothing, if it would pass as the base had it. */
export async function findLoosening(head: Version, base: Version): Promise<Loosening | undefined> {
  const passing = head.fixture.results.filter(passed);
  if (passing.length === 0 || base.fixture.skip !== undefined) return undefined;
  const lowered = lowerBars(head.fixture, base.fixture);
  const changed = head.fixture.fingerprint === base.fixture.fingerprint ? [] : changedRequest(head, base);
  const regraded: Regraded[] = [];
  // With fewer turns there is nothing to hold the base's later turns against, and other requests earn other paths.
  if (changed.length === 0 && head.fixture.scenario.turns.length >= base.fixture.scenario.turns.length) {
    for (const trial of passing) regraded.push(await regrade(trial, head, base));
  }
  // One trial that meets the base's expectations would have kept the fixture from blocking.
  const mayPass = regraded.find(({ failures }) => failures.length === 0);
  const reasons = [...(mayPass ? [] : (regraded[0]?.failures ?? [])), ...lowered];
  if (reasons.length > 0) return { verdict: "loosened", reasons };
  if (changed.length > 0) {
    const check = findEditedCheck(head.fixture.scenario, base.fixture.scenario);
    const effect = check ? prose`and so did its ${check}` : prose`so the base's expectations may no longer apply`;
    const message = prose`its ${joinProse(changed, " and ")} changed, ${effect}`;
    return { verdict: "unknown", reasons: [{ check, message }] };
  }
  if (differsOnlyInSecrets(head.fixture, base.fixture)) {
    return { verdict: "unknown", reasons: [{ message: ["the values that changed were redacted"] }] };
  }
  const isCleared = regraded.some(({ failures, doubts }) => failures.length + doubts.length === 0);
  return isCleared || mayPass === undefined ? undefined : { verdict: "unknown", reasons: mayPass.doubts };
}

/** A stored fingerprint is of the real scenario, and the stored scenario is redacted. */
function differsOnlyInSecrets(head: FixtureRun, base: FixtureRun): boolean {
  return head.fingerprint !== base.fingerprint && fingerprintOf(head.scenario) === fingerprintOf(base.scenario);
}

/** What is looser whatever the agent did. */
function lowerBars(head: FixtureRun, base: FixtureRun): LooseningReason[] {
  const reasons: LooseningReason[] = [];
  const [turns, baseTurns] = [head.scenario.turns.length, base.scenario.turns.length];
  const allowed = base.scenario.user?.maxTurns;
  const taken = head.results.filter(passed).map(({ turns, user }) => turns.length - (user?.lastWords ? 1 : 0));
  if (head.scenario.user && allowed !== undefined && taken.every((count) => count > allowed)) {
    reasons.push({
      check: "maxTurns",
      message: prose`it takes more turns than the base's ${"maxTurns"} of ${allowed}`,
    });
  }
  if (turns < baseTurns && !head.scenario.user) {
    reasons.push({ check: "turns", message: prose`it has ${[plural(turns, "turn")]}, down from ${baseTurns}` });
  }
  if (base.minPassRate !== undefined && (head.minPassRate ?? 0) < base.minPassRate) {
    const now = head.minPassRate === undefined ? "dropped" : `lowered to ${percent(head.minPassRate)}`;
    const message = prose`its ${"minPassRate"} of ${[percent(base.minPassRate)]} was ${[now]}`;
    reasons.push({ check: "minPassRate", message });
  }
  return reasons;
}

/** The keys that now send the agent something else, in the turns that both versions have. */
function changedRequest({ fixture: head }: Version, { fixture: base }: Version): Prose[] {
  const shared = Math.min(head.scenario.turns.length, base.scenario.turns.length);
  const parts: Record<string, (scenario: Scenario) => Json> = {
    input: ({ turns }) => turns.slice(0, shared).map(({ input }) => input),
    mocks: ({ turns, mocks }) => turns.slice(0, shared).map((turn) => ({ ...mocks, ...turn.mocks })),
    state: ({ state }) => state ?? null,
    now: ({ now }) => now ?? null,
    user: ({ user }) => user?.goal ?? null,
    world: ({ world }) => (world ? sentOf(world) : null),
  };
  return Object.entries(parts)
    .filter(([, of]) => !equalApartFromSecrets(canonicalJson(of(head.scenario)), canonicalJson(of(base.scenario))))
    .map(([key]) => prose`${key}`);
}
