import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf, UserError } from "../../../util/errors.js";
import type { Driver, DriverOptions, Onlooker, Session } from "../../session.js";
import { Streak, WorkerBatch } from "./batch.js";
import { type Command, type WorkerOptions, WorkerProcess } from "./process.js";
import { pipesRead } from "./worker-log.js";

/** All that differs between languages. */
export interface WorkerKind {
  command: Command;
  /** The key under `agent` that names the file. */
  key: string;
  /** Takes the worker's own stack frames out of a log. */
  tidyLog(log: string): string;
  /** Says, from its log, why the command never became a worker. */
  unstarted?(log: string): string;
  /** Its worker knows orders that follow one another. */
  takesBatches?: true;
}

/** A pool of worker processes, each leased to one trial at a time. It grows to the caller's concurrency. */
export function workerPool(
  kind: WorkerKind,
  { file, isolate }: { file: string; isolate: boolean },
  place: WorkerOptions & Pick<DriverOptions, "spare">,
): Driver {
  const path = resolve(place.cwd, file);
  const workers = new Set<WorkerProcess>();
  const idle: WorkerProcess[] = [];
  /** Spoilt while idle, by work that may go on. */
  const spent: WorkerProcess[] = [];
  const streak = new Streak();
  let hasLoaded = false;
  /** A file that never loaded will not load for the next ten thousand trials either. */
  let loadFailure: UserError | undefined;

  function leaseIdle(): WorkerProcess | undefined {
    for (let worker = idle.pop(); worker; worker = idle.pop()) {
      // What it printed while idle belongs to no trial.
      worker.log.take();
      if (worker.reusable) return worker;
      spent.push(worker);
    }
    return undefined;
  }

  function start(): WorkerProcess {
    if (loadFailure && !hasLoaded) throw loadFailure;
    if (!existsSync(path)) {
      throw new UserError(`${file}: no such file. Check agent.${kind.key} in the config, and that "build" makes it.`);
    }
    const worker = place.spare?.take(place) ?? new WorkerProcess(kind.command, place);
    workers.add(worker);
    void worker.group.ended.then(() => workers.delete(worker));
    return worker;
  }

  function open(_: unknown, fresh = false, onlooker?: Onlooker): Session {
    let worker = fresh ? undefined : leaseIdle();
    return {
      warm: worker !== undefined,
      async ask(request, secondsLeft) {
        worker ??= start();
        worker.log.onLines = onlooker && ((text) => onlooker.log(kind.tidyLog(text)));
        try {
          const began = performance.now();
          await worker.load(path, secondsLeft);
          if (!hasLoaded) place.onLoaded?.((performance.now() - began) / 1000);
          hasLoaded = true;
        } catch (error) {
          const cause = worker.greeted ? undefined : kind.unstarted?.(worker.log.take());
          loadFailure = new UserError(`${file} cannot be loaded: ${cause ?? messageOf(error)}`);
          throw loadFailure;
        }
        const reply = await worker.ask(request, secondsLeft, { onCall: onlooker?.call });
        if (kind.takesBatches && !isolate) streak.note(reply);
        return reply;
      },
      interrupt: () => worker?.interrupt(),
      beforeProbe: async () => worker?.drain(true),
      async end() {
        if (worker === undefined) return "";
        const keep = worker.reusable && !isolate && !fresh;
        if (!keep) await worker.drain();
        await (keep ? pipesRead() : worker.retire());
        const log = kind.tidyLog(worker.log.take());
        if (keep) idle.push(worker);
        return log;
      },
    };
  }

  return {
    open,
    batchSize: () => streak.batchSize,
    openBatch: () =>
      new WorkerBatch({ streak, tidyLog: kind.tidyLog, lease: leaseIdle, release: (used) => idle.push(used) }),
    async drain() {
      const resting = idle.splice(0);
      await Promise.all([...resting, ...spent.splice(0)].map((worker) => worker.drain()));
      idle.push(...resting);
    },
    async close() {
      await Promise.all([...workers].map((worker) => (idle.includes(worker) ? worker.retire() : worker.group.stop())));
    },
  };
}
