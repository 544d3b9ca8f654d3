import { type UserAnswer, type UserView, userMove } from "../../../model/user.js";
import { type Prose, prose } from "../../../util/prose.js";
import type { AskUser } from "../../user.js";
import type { Exchange } from "./recording-schema.js";
import { Replay, type ReplayOptions } from "./replay.js";
import type { Reuse } from "./reuse.js";

const ENDPOINT = "simulated user";

export function isOfUser({ request }: Pick<Exchange, "request">): boolean {
  return request.endpoint === ENDPOINT;
}

/**
 * The simulated user's part of a recording. It holds what the model was shown and what it said, but not our
 * instructions to it, so that a release which rewords them leaves recordings valid.
 */
export class UserTraffic {
  readonly exchanges: Exchange[] = [];
  /** Why the recording does not fit. */
  stale: Prose[] = [];
  private readonly replay?: Replay;

  /** `replaying.recorded` is absent when there is no file. */
  constructor(
    private readonly model: string | undefined,
    private readonly replaying?: ReplayOptions & { recorded?: readonly Exchange[] },
    private readonly reusing?: { reuse?: Reuse; dry?: boolean },
  ) {
    this.replay = replaying && new Replay(replaying.recorded?.filter(isOfUser) ?? [], replaying);
  }

  async ask(view: UserView, live: AskUser): Promise<UserAnswer> {
    const during = `before turn ${view.conversation.length / 2 + 1}`;
    const request = { endpoint: ENDPOINT, body: { model: this.model ?? null, ...view } };
    const answer = this.replay
      ? this.recall(this.replay, during, request)
      : await this.reuseOr(live, view, during, request);
    if ("move" in answer) this.exchanges.push({ during, request, response: { status: 200, json: answer.move } });
    return answer;
  }

  private async reuseOr(
    live: AskUser,
    view: UserView,
    during: string,
    request: Exchange["request"],
  ): Promise<UserAnswer> {
    const { reuse, dry } = this.reusing ?? {};
    const move = userMove.safeParse(reuse?.answer(during, request)?.json).data;
    if (move) return { move };
    return dry ? { problem: ["the base's run has no reply for it"] } : live(view);
  }

  private recall(replay: Replay, during: string, request: Exchange["request"]): UserAnswer {
    const { file = "", recorded } = this.replaying ?? {};
    const response = replay.answer(during, request);
    const move = userMove.safeParse(response?.json).data;
    if (move) return { move };
    const where = prose`for the simulated user ${[during]}`;
    const [first, ...rest] = replay.stale;
    if (recorded === undefined) this.stale = [prose`the user is simulated, but the recording ${file} does not exist`];
    else if (first === undefined) this.stale = [prose`the recording ${file} has no usable reply ${where}`];
    else this.stale = [prose`${where}, ${first}`, ...rest];
    return { problem: this.stale[0] ?? [] };
  }
}
