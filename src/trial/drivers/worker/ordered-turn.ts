import type { AgentRequest } from "../../../model/agent-api.js";
import type { Fields } from "../../../util/shelf.js";
import type { LateSource, Onlooker, RecordedCall } from "../../session.js";
import { CallLog } from "./call-log.js";

/** A turn that a worker was ordered to run. It is kept as long as the process, since calls may come late. */
export class OrderedTurn implements LateSource {
  readonly request: Pick<AgentRequest, "turn" | "mocks" | "mcp">;
  /** Made at the first event. An agent that only returns its trace sends none. */
  calls?: CallLog;
  /** What ends after a time-out changes nothing. */
  timedOut = false;

  constructor(
    { turn, mocks, mcp }: AgentRequest,
    private readonly onCall?: Onlooker["call"],
  ) {
    this.request = { turn, mocks, mcp };
  }

  openCalls(): CallLog {
    this.calls ??= new CallLog(this.request, this.onCall);
    return this.calls;
  }

  readonly reread = (): RecordedCall[] | undefined => this.calls?.reread();

  get hasNews(): boolean {
    return this.calls?.hasNews ?? false;
  }

  pause(): Fields {
    return this.calls?.pause() ?? [this, []];
  }

  resume(): void {
    this.calls?.resume();
  }
}
