// Paces a run through a provider's outage, and says when to stop trying.
import { setTimeout as sleep } from "node:timers/promises";
import { harmOf } from "../model/expectation.js";
import type { Failure, Trial } from "../model/trial.js";
import type { ProviderFault } from "../trial/outage/fault-log.js";
import { type Prose, prose } from "../util/prose.js";
import { plural } from "../util/text.js";

/** The pauses after each round of void trials in a row. Waiting seldom mends a key or an account. */
const PAUSE_SECONDS = { passing: [1, 2, 4, 8], lasting: [0.5, 1] };
/** No round starts this long after the first, apart from the time that the provider asked for. */
const PATIENCE_SECONDS = 18;
const MAX_ASKED_SECONDS = 120;
/** For one trial, while others get through. */
const MAX_TRIES = 8;
const WHOLE_RECORDS = 2;

export interface Clock {
  /** In seconds. */
  now(): number;
  sleep(seconds: number): Promise<void>;
}

export function clockOf(signal: AbortSignal): Clock {
  return {
    now: () => performance.now() / 1000,
    sleep: (seconds) => sleep(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted()),
  };
}

/** One for a run: all its trials share a key and a rate limit, so all of them pause. */
export class Backoff {
  /** Why no more trials are run. */
  stopped?: Prose;
  private resumeAt = 0;
  /** Counts the pauses. Trials that were under way together met one outage, and cause one pause. */
  round = 0;
  /** Since the last trial that was not void. */
  private streak?: { since: number; rounds: number; trials: number; asked: number };

  constructor(private readonly clock: Clock) {}

  get isPaused(): boolean {
    return !this.stopped && this.clock.now() < this.resumeAt;
  }

  /** Waits for the end of the pause. */
  async ready(): Promise<void> {
    while (this.isPaused) {
      // In steps, since a trial that is still under way may stop the run.
      await this.clock.sleep(Math.min(1, this.resumeAt - this.clock.now()));
    }
  }

  noteValid(): void {
    this.streak = undefined;
  }

  noteVoid(fault: ProviderFault, cause: Prose, round: number): void {
    const now = this.clock.now();
    this.streak ??= { since: now, rounds: 0, trials: 0, asked: 0 };
    const { streak } = this;
    const asked = fault.retryAfterSeconds ?? 0;
    streak.trials++;
    let pause: number | undefined = 0;
    if (round === this.round) {
      this.round++;
      pause = PAUSE_SECONDS[isLasting(fault) ? "lasting" : "passing"][streak.rounds++];
    }
    streak.asked += Math.max(0, now + asked - Math.max(now, this.resumeAt));
    // However slowly a trial fails, it is replaced once.
    const isLate = streak.rounds > 1 && !!pause && now + pause - streak.since - streak.asked > PATIENCE_SECONDS;
    if (pause === undefined || isLate || streak.asked > MAX_ASKED_SECONDS) {
      const wait = asked >= 1 ? `, and the provider asked for a pause of ${Math.ceil(asked)} s` : "";
      const count = streak.trials > 1 ? `${streak.trials} trials in a row were` : "a trial was";
      this.stopped ??= prose`${[count]} void, so the run stopped: ${cause}${[wait]}. ${remedyFor(fault)}`;
    } else this.resumeAt = Math.max(this.resumeAt, now + Math.max(pause, asked));
  }
}

/** Why a trial that has been void so many times is not replaced again. */
export function whyGiveUp(fault: ProviderFault, cause: Prose, tries: number): Prose | undefined {
  if (tries < (isLasting(fault) ? PAUSE_SECONDS.lasting.length + 1 : MAX_TRIES)) return undefined;
  return prose`${[plural(tries, "trial")]} in a row were void: ${cause}. ${remedyFor(fault)}`;
}

function isLasting({ kind }: ProviderFault): boolean {
  return kind === "key" || kind === "credit";
}

function remedyFor({ kind, keyVariable }: ProviderFault): Prose {
  if (kind === "credit") return ["Add credit to the provider's account, and run again"];
  if (kind === "busy") return prose`Run again later, or lower ${"concurrency"}`;
  if (kind !== "key") return ["Check the network and the provider's address, and run again"];
  const key = keyVariable === undefined ? ["the provider's API key"] : prose`${keyVariable}`;
  return prose`Check ${key}. To test a refused key on purpose, mock the model call with an ${"error"}`;
}

export function isHarm({ keys }: Failure): boolean {
  return keys?.some((key) => harmOf(key) !== undefined) ?? false;
}

/** Keeps the steps and the log of the first few void trials, and of the first few that did harm. */
export function thinVoided(setAside: readonly Trial[]): Trial[] {
  const voided = setAside
    .map((trial) => ({ ...trial, failures: trial.failures.filter(isHarm) }))
    .filter(({ outage, failures }) => outage || failures.length > 0);
  const harmful = voided.filter(({ failures }) => failures.length > 0);
  const whole = new Set([...voided.slice(0, WHOLE_RECORDS), ...harmful.slice(0, WHOLE_RECORDS)]);
  return voided.map((trial) => (whole.has(trial) ? trial : { ...trial, turns: [], log: undefined }));
}
