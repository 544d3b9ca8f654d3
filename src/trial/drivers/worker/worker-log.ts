import type { Readable } from "node:stream";
import { LogTail } from "../../../util/log-tail.js";
import { memo } from "../../../util/memo.js";
import { LOG_MARK } from "./protocol.js";

let turnOfLoop: Promise<void> | undefined;

/** A log's pipes are read in the same turn of the event loop as the answer, in any order. */
export function pipesRead(): Promise<void> {
  turnOfLoop ??= new Promise((resolve) => {
    setImmediate(() => {
      turnOfLoop = undefined;
      resolve();
    });
  });
  return turnOfLoop;
}

/** What a worker prints, in parts. Each turn that follows another in a batch starts a new one. */
export class WorkerLog {
  /** The number of the part in which the turns that were ordered so far will end. */
  last = 0;
  private readonly tails = new Map<number, LogTail>();

  follow(stream: Readable | null): void {
    let part = 0;
    stream?.setEncoding("utf8").on("data", (text: string) => {
      let from = 0;
      for (let mark = text.indexOf(LOG_MARK); mark !== -1 && part < this.last; mark = text.indexOf(LOG_MARK, from)) {
        if (mark > from) this.tailOf(part).add(text.slice(from, mark));
        part++;
        from = mark + LOG_MARK.length;
      }
      if (from < text.length) this.tailOf(part).add(text.slice(from));
    });
  }

  /** As in `LogTail`. */
  set onLines(listener: LogTail["onLines"]) {
    this.tailOf(this.last).onLines = listener;
  }

  /** Gives a part's text, and forgets it. */
  take(part = this.last): string {
    const text = this.tails.get(part)?.take() ?? "";
    this.tails.delete(part);
    return text;
  }

  private tailOf(part: number): LogTail {
    return memo(this.tails, part, () => new LogTail());
  }
}
