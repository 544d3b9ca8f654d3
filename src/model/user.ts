// What passes between a trial and the model that plays its user.
import * as z from "zod";
import type { Prose } from "../util/prose.js";
import type { Usage } from "./trajectory.js";

/** All that the model is told. */
export type UserView = {
  goal: string;
  now?: string;
  conversation: { from: "user" | "agent"; text: string }[];
};

export const USER_STATUSES = ["continue", "goal-met", "gave-up"] as const;

/** Only a user who stops may say nothing. */
export const userMove = z
  .object({ message: z.string().trim(), status: z.enum(USER_STATUSES) })
  .refine(({ message, status }) => message !== "" || status !== "continue");
export type UserMove = z.infer<typeof userMove>;

export type UserAnswer = { move: UserMove; usage?: Usage } | { problem: Prose };

export type UserModel = (view: UserView, signal: AbortSignal) => Promise<UserAnswer>;
