import { getInput, warning } from "@actions/core";
import type { Api } from "../github/api.js";
import type { WorkflowEvent } from "../github/event.js";
import { pullsUnderTest } from "../github/pulls-under-test.js";
import type { Comparison } from "../model/comparison.js";
import { messageOf } from "../util/errors.js";
import { type Prose, plainText, prose } from "../util/prose.js";

/**
 * Lifts a block if the pull request carries the `accept-label`. Every mode calls this last, before it publishes.
 * Where the payload names no pull request, as under `workflow_run`, pass the one that was found as `event.pullRequest`.
 */
export async function applyAcceptLabel(api: Api, event: WorkflowEvent, comparison: Comparison): Promise<Comparison> {
  const label = getInput("accept-label");
  // A run that could not be evaluated is no change that anyone could have meant.
  if (!label || comparison.verdict !== "blocked") return comparison;
  const noting = (note: Prose): Comparison => ({ ...comparison, notes: [...comparison.notes, note] });
  let hasPull = false;
  try {
    for await (const { number, labels } of pullsUnderTest(api, event)) {
      hasPull = true;
      // GitHub tells labels apart without regard to case.
      if (labels.some(({ name }) => name.toLowerCase() === label.toLowerCase())) {
        return { ...comparison, verdict: "pass", accepted: { label, pullRequest: number } };
      }
    }
  } catch (error) {
    const note = prose`Nothing was accepted, because the label ${label} could not be looked up. ${[messageOf(error)]}`;
    warning(plainText(note));
    return noting(note);
  }
  if (!hasPull) return noting(prose`The label ${label} cannot apply: no pull request was found for this commit.`);
  return noting(
    prose`If this is intended, add the label ${label} to the pull request, and the next run lets it through.`,
  );
}
