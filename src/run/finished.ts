import type { Fixture } from "../model/fixture.js";
import type { Trial } from "../model/trial.js";
import type { Played } from "../trial/lifecycle.js";
import { roomAfter } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { Shelf } from "../util/shelf.js";

/** A smaller trial would take as much memory to find on disk as it takes to hold. */
const WORTH_SHELVING = 4096;

export interface FinishedTrial {
  fixture: Fixture;
  played: Played;
  /** As it was last handed out. */
  trial: Trial;
  /** It is void, or ran on reused replies. */
  maySetAside: boolean;
}

/** The trials that a late call could still change. In a large run, their real values wait on disk. */
export class Finished {
  private readonly entries = new Set<FinishedTrial>();
  private readonly shelf = new Shelf();
  private room: number = LIMITS.wholeRunBytes;

  /** `size` is that of its attempt, where it is known. */
  add(entry: FinishedTrial, size?: number): void {
    const { attempt, late } = entry.played;
    if (late === undefined) return;
    this.entries.add(entry);
    if (this.room >= 0) this.room = size === undefined ? roomAfter(attempt, this.room) : this.room - size;
    if (this.room < 0 && roomAfter(attempt, Math.min(WORTH_SHELVING, LIMITS.wholeRunBytes)) < 0) {
      late.shelve(this.shelf);
    }
  }

  /** Each is to be folded in its turn, and added again. */
  takeThoseWithNews(): FinishedTrial[] {
    return [...this.entries].filter((entry) => entry.played.late?.hasNews && this.entries.delete(entry));
  }

  close(): void {
    this.shelf.close();
  }
}
