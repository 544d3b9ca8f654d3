import { type Call, isToolCall } from "../model/trajectory.js";
import type { Attempt, Turn } from "../model/trial.js";
import { UserError } from "../util/errors.js";
import { groupBy } from "../util/lists.js";
import { isWaiting, signatureOf } from "./echo.js";
import type { Reply } from "./session.js";

/** Charges the work that outlives an answer to the turn that started it. */
export class LateCalls {
  private readonly watched: { turn: Turn; reread: Reply["reread"]; remake(recorded: Call[]): Turn }[] = [];

  watch(turn: Turn, { reread }: Reply, remake: (recorded: Call[]) => Turn): void {
    if (reread) this.watched.push({ turn, reread, remake });
  }

  get mayCome(): boolean {
    return this.watched.length > 0;
  }

  /** Brings the attempt's turns up to date, and says whether that changed it. */
  foldInto(attempt: Attempt): boolean {
    if (attempt.error !== undefined) return false;
    let changed = false;
    try {
      for (const { turn, reread, remake } of this.watched) {
        const recorded = reread?.();
        if (recorded === undefined) continue;
        const { steps, usage } = remake(recorded);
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
