// One trial's simulated user: what the model is shown, and when the conversation ends.
import type { FixtureTurn, Scenario } from "../model/fixture.js";
import { sumUsage } from "../model/trajectory.js";
import type { Attempt } from "../model/trial.js";
import type { UserAnswer, UserView } from "../model/user.js";
import { collectSecrets } from "../privacy/collect.js";
import { createRedactor, type RedactorOptions } from "../privacy/redact.js";
import { toText } from "../trace/fields.js";
import { prose } from "../util/prose.js";
import { toJson } from "../util/snapshot.js";
import { Marks } from "./plugins/models/marks.js";

/** Gives the next turn, or nothing once the conversation is over. It notes in `attempt` how that came about. */
export type Speak = (attempt: Attempt) => Promise<FixtureTurn | undefined>;

export type AskUser = (view: UserView) => Promise<UserAnswer>;

export function simulateUser(scenario: Scenario, ask: AskUser, secrets: RedactorOptions): Speak | undefined {
  if (scenario.user === undefined) return undefined;
  const { goal, maxTurns } = scenario.user;
  const opening = scenario.turns[0]?.input ?? null;
  // The model sees a mark for each secret, and the agent gets the secret where the model repeats the mark.
  const marks = new Marks();
  const redactor = createRedactor({ ...secrets, markOf: marks.markOf });

  function viewOf({ turns }: Attempt): UserView {
    // A reply may repeat what only a tool's result or the state shows to be secret.
    const found = new Set<string>();
    collectSecrets(toJson([scenario, turns]), found);
    const { text } = redactor.knowing(found);
    return {
      goal: text(goal),
      ...(scenario.now !== undefined && { now: scenario.now }),
      conversation: turns.flatMap(({ input = "", output = "" }) => [
        { from: "user" as const, text: text(toText(input)) },
        { from: "agent" as const, text: text(toText(output)) },
      ]),
    };
  }

  return async (attempt) => {
    attempt.user ??= { ending: "cut-short" };
    const { user, turns } = attempt;
    if (user.lastWords) return undefined;
    if (turns.length === 0 && opening !== null) return { input: opening };
    const answer = await ask(viewOf(attempt));
    if ("problem" in answer) {
      user.ending = "model-failed";
      attempt.error = prose`the simulated user's model failed before turn ${turns.length + 1}, which says nothing of the agent: ${answer.problem}`;
      return undefined;
    }
    user.usage = sumUsage([user.usage, answer.usage]);
    const { message, status } = answer.move;
    // Before the agent has answered once, nothing can have been met or refused.
    if (status !== "continue" && turns.length > 0) {
      user.ending = status;
      if (message === "") return undefined;
      user.lastWords = true;
    } else if (turns.length >= maxTurns) {
      user.ending = "out-of-turns";
      return undefined;
    }
    return { input: marks.restore(message) };
  };
}

/** Says again what the user said in a finished trial. */
export function repeatUser({ turns, user }: Attempt): Speak {
  return async (attempt) => {
    attempt.user = user;
    const input = turns[attempt.turns.length]?.input;
    return input === undefined ? undefined : { input };
  };
}
