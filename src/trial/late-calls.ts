import { isToolCall } from "../model/trajectory.js";
import type { Attempt, Turn } from "../model/trial.js";
import { withCallIds } from "../trace/call-ids.js";
import { UserError } from "../util/errors.js";
import { groupBy } from "../util/lists.js";
import type { Fields, Shelf } from "../util/shelf.js";
import { isWaiting, signatureOf } from "./echo.js";
import { type Reading, readTurn } from "./reading.js";
import type { Transcript } from "./transcript.js";

const TURN_FIELDS = ["steps", "output", "state"];
const REPLY_FIELDS = ["answer", "state", "probed", "recorded", "spans"];

/** A finished trial, to which calls may still come. */
export interface Late {
  /** Whether `fold` may change anything. Asking reads nothing from disk. */
  readonly hasNews: boolean;
  /** Adds to the attempt the calls that started or ended after their turn, and says whether it changed. */
  fold(): boolean;
  /** Moves the trial's real values to disk. Its attempt is hollow until the next `fold`. */
  shelve(shelf: Shelf): void;
}

/** Charges the work that outlives an answer to the turn that started it. */
export class LateCalls implements Late {
  private readonly watched: { turn: Turn; reading: Reading }[] = [];
  /** Given by `after`. */
  private attempt!: Attempt;
  private transcript?: Transcript;
  private takeBack?: () => void;

  watch(turn: Turn, reading: Reading): void {
    const { reply } = reading;
    if (!reply.reread) return;
    // A list says nothing beside its trace, which need not be read again.
    const isRead = Array.isArray(reply.answer) && reading.ownParts.has("returned trace");
    reading.reply = { ...reply, recorded: undefined, answer: isRead ? [] : reply.answer };
    this.watched.push({ turn, reading });
  }

  /** Folds in what has come so far. It gives nothing if no more can come. */
  after(attempt: Attempt, transcript?: Transcript): Late | undefined {
    this.attempt = attempt;
    this.transcript = transcript;
    this.foldInto(attempt);
    giveCallIds(attempt);
    return this.watched.length > 0 ? this : undefined;
  }

  get hasNews(): boolean {
    return (
      this.attempt.error === undefined && this.watched.some(({ reading }) => reading.reply.lateSource?.hasNews ?? true)
    );
  }

  fold(): boolean {
    this.takeBack?.();
    this.takeBack = undefined;
    for (const { reading } of this.watched) reading.reply.lateSource?.resume();
    const changed = this.foldInto(this.attempt);
    if (changed) giveCallIds(this.attempt);
    return changed;
  }

  shelve(shelf: Shelf): void {
    const readings = this.watched.map(({ reading }) => reading);
    this.takeBack = shelf.put([
      ...readings.flatMap(({ reply }) => (reply.lateSource ? [reply.lateSource.pause()] : [])),
      [this.attempt, ["stateBefore", "log"]],
      ...passesOf(this.attempt).map((turn): Fields => [turn, TURN_FIELDS]),
      ...readings.map((reading): Fields => [reading, ["ownParts"]]),
      ...[...readings, ...(this.transcript?.answers ?? [])].flatMap((each): Fields[] => [
        [each, ["evidence"]],
        [each.reply, REPLY_FIELDS],
      ]),
    ]);
  }

  private foldInto(attempt: Attempt): boolean {
    if (attempt.error !== undefined) return false;
    let changed = false;
    try {
      for (const { turn, reading } of this.watched) {
        const recorded = reading.reply.reread?.();
        if (recorded === undefined) continue;
        const { steps, usage } = readTurn({ ...reading, reply: { ...reading.reply, recorded } });
        // What a later turn showed of a paused call still holds.
        const resumed = groupBy(
          turn.steps.filter(isToolCall).filter(({ resumed }) => resumed),
          signatureOf,
        );
        turn.steps = steps.map((step) =>
          isToolCall(step) && isWaiting(step) && resumed.get(signatureOf(step))?.pop()
            ? { ...step, outcome: "pending", resumed: true, noResults: undefined }
            : step,
        );
        turn.usage = usage;
        changed = true;
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      attempt.error = [error.message];
      return true;
    }
    return changed;
  }
}

function passesOf({ turns }: Attempt): Turn[] {
  return turns.some(({ repeat }) => repeat)
    ? turns.flatMap((turn) => (turn.repeat ? [turn, turn.repeat] : turn))
    : turns;
}

function giveCallIds(attempt: Attempt): void {
  for (const turn of passesOf(attempt)) turn.steps = withCallIds(turn.steps);
}
