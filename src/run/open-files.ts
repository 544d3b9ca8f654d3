// Fits `concurrency` to the system's limit on open files.
import { spawnSync } from "node:child_process";
import type { Config } from "../model/config.js";
import { type Prose, prose } from "../util/prose.js";

/** Generous counts of the pipes and sockets that this process holds: for itself, and for each trial that is under way. */
const FILES = { own: 48, trial: 16, mcpServer: 8 };
/** No system's default limit is lower, so a run that fits it need not ask. */
const LOWEST_DEFAULT = 256;

type Needs = Pick<Config, "concurrency" | "mcp">;

/** How many trials may run at once, and a note if that is fewer than the config asks for. */
export function affordableConcurrency({ concurrency, mcp = [] }: Needs): { concurrency: number; notes: Prose[] } {
  const perTrial = FILES.trial + FILES.mcpServer * mcp.length;
  const needed = FILES.own + perTrial * concurrency;
  const limit = needed > LOWEST_DEFAULT ? openFileLimit() : Number.POSITIVE_INFINITY;
  const affordable = Math.max(1, Math.floor((limit - FILES.own) / perTrial));
  if (affordable >= concurrency) return { concurrency, notes: [] };
  const note = prose`Trials ran ${[`${affordable} at a time, and not ${concurrency}, since only ${limit}`]} files may be open. For the full ${"concurrency"}, run ${`ulimit -n ${needed}`} first.`;
  return { concurrency: affordable, notes: [note] };
}

/** Node raises its own limit as it starts, and a child inherits that. */
function openFileLimit(): number {
  const printed = process.platform === "win32" ? "" : spawnSync("/bin/sh", ["-c", "ulimit -n"]).stdout;
  return Number(String(printed)) || Number.POSITIVE_INFINITY;
}
