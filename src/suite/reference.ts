import { resolve } from "node:path";
import type { Step } from "../model/trajectory.js";
import { readReference } from "../trace/reference.js";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { type Json, parseJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { memo } from "../util/memo.js";
import { type Place, type Problem, problemsError } from "../util/place.js";
import { parseYaml } from "./yaml.js";

/** Reads the files that `reference` names, each once however many fixtures share it. */
export class ReferenceFiles {
  private readonly steps = new Map<string, Step[]>();
  /** The absolute path of every file that was asked for. */
  readonly paths = new Set<string>();

  read(dir: string, name: string): Step[] {
    const path = resolve(dir, name);
    this.paths.add(path);
    return memo(this.steps, path, () => readReferenceFile(path, name));
  }

  /** Stands in for a file that is about to be rewritten. */
  assume(path: string, steps: Step[]): void {
    this.steps.set(path, steps);
  }
}

export function loadReference(reference: Json, place: Place, dir: string, files: ReferenceFiles): Step[] | undefined {
  try {
    return typeof reference === "string" ? files.read(dir, reference) : readReference(reference);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    place.report(`"reference" cannot be read: ${error.message}`);
    return undefined;
  }
}

function readReferenceFile(path: string, name: string): Step[] {
  const isYaml = /\.ya?ml$/i.test(name);
  const text = readTextFile(path, isYaml ? LIMITS.yamlBytes : LIMITS.traceBytes, name);
  const problems: Problem[] = [];
  const parsed = isYaml ? parseYaml(text, name, problems) : undefined;
  if (problems.length > 0) throw problemsError(problems);
  try {
    return readReference(parsed ? parsed.value : parseJson(text));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${name}: ${error.message}`) : error;
  }
}
