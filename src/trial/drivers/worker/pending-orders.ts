import { delayOf } from "../../../util/time.js";
import type { Outcome } from "./protocol.js";

/** If this process was busy, the answer may be waiting unread. */
const LAST_CHANCE_MS = 50;

type Settle = (outcome: Outcome) => void;

/** The orders that a worker has not yet answered. The first is under way, and only its time runs. */
export class PendingOrders {
  private readonly orders: { seconds: number; settle: Settle }[] = [];
  private timer?: NodeJS.Timeout;
  private isLate = false;

  constructor(private readonly onOverdue: () => void) {}

  get size(): number {
    return this.orders.length;
  }

  add(seconds: number, settle: Settle): void {
    if (this.orders.push({ seconds, settle }) === 1) this.restartClock();
  }

  answer(outcome: Outcome): void {
    const answered = this.orders.shift();
    answered?.settle(outcome);
    if (answered && answered.seconds === this.orders[0]?.seconds && !this.isLate) this.timer?.refresh();
    else this.restartClock();
  }

  /** A worker writes each answer before it begins the next order, so the others were not begun. */
  endWith(outcome: Outcome): void {
    for (const [at, { settle }] of this.orders.splice(0).entries()) settle(at === 0 ? outcome : { declined: true });
    this.restartClock();
  }

  private restartClock(): void {
    clearTimeout(this.timer);
    this.isLate = false;
    const [first] = this.orders;
    if (first === undefined) return;
    const lastChance = (): void => {
      this.isLate = true;
      this.timer = setTimeout(this.onOverdue, LAST_CHANCE_MS);
    };
    this.timer = setTimeout(lastChance, delayOf(first.seconds));
  }
}
