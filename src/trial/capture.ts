import type { AgentRequest } from "../model/agent-api.js";
import type { Fixture } from "../model/fixture.js";
import type { Driver, Reply, Session } from "./session.js";

/** A loopback service that watches an agent from outside. */
export interface Capture {
  /** A shared lane serves one process that handles several trials at once; any other, one trial at a time. */
  openLane(options: { shared: boolean }): Lane;
  close(): Promise<void>;
}

/** The address under which one agent process reaches a capture, so that its traffic is told from the others'. */
export interface Lane {
  env: Record<string, string>;
  /** Called before each request. It may wait, if a shared lane cannot tell this request's traffic from another's. */
  watch(request: AgentRequest, fixture: Fixture): Promise<Watch>;
}

export interface Watch {
  /** For an HTTP agent's request, such as `traceparent`. */
  headers?: Record<string, string>;
  /** Adds what it saw to the reply. A `UserError` from it means that the trial cannot be evaluated. */
  finish(reply: Reply, secondsLeft: number): Promise<Reply>;
  /** Called last, whatever happened. */
  release(): void;
}

/** Gives each trial that runs at once a driver of its own, whose processes get the addresses of its lanes. */
export function capturedDriver(
  captures: readonly Capture[],
  shared: boolean,
  makeDriver: (env: Record<string, string>) => Driver,
): Driver {
  interface Seat {
    driver: Driver;
    lanes: Lane[];
  }
  const seats: Seat[] = [];
  const idle: Seat[] = [];

  function addSeat(): Seat {
    const lanes = captures.map((capture) => capture.openLane({ shared }));
    const seat = { lanes, driver: makeDriver(Object.assign({}, ...lanes.map(({ env }) => env))) };
    seats.push(seat);
    return seat;
  }

  function open(fixture: Fixture): Session {
    const seat = (shared ? seats[0] : idle.pop()) ?? addSeat();
    const session = seat.driver.open(fixture);
    return {
      async ask(request, secondsLeft) {
        const watches: Watch[] = [];
        try {
          for (const lane of seat.lanes) watches.push(await lane.watch(request, fixture));
          const headers = Object.assign({}, ...watches.map((watch) => watch.headers));
          let reply = await session.ask(request, secondsLeft, headers);
          for (const watch of watches) reply = await watch.finish(reply, secondsLeft - reply.seconds);
          return reply;
        } finally {
          for (const watch of watches) watch.release();
        }
      },
      async end() {
        const log = await session.end();
        if (!shared) idle.push(seat);
        return log;
      },
    };
  }

  return {
    open,
    async close() {
      await Promise.all(seats.map(({ driver }) => driver.close()));
      await Promise.all(captures.map((capture) => capture.close()));
    },
  };
}
