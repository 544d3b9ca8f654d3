import type { LooseConfig } from "../../model/config.js";
import type { Step } from "../../model/trajectory.js";
import { gradeTrace } from "../../run/check-traces.js";
import { splitExchanges } from "./exchanges.js";

/** The trace up to the end of the first turn that breaks a rule, and the rules that this turn breaks. */
export async function upToBreach(
  steps: Step[],
  { rules: all = [], writes }: Pick<LooseConfig, "rules" | "writes">,
): Promise<{ steps: Step[]; broken: string[] }> {
  // How long a run takes is not the trace's to show.
  const rules = all.filter(({ expect }) => expect?.limits?.seconds === undefined);
  const brokenBy = async (part: Step[]): Promise<string[]> => {
    const { failures } = await gradeTrace({ steps: part }, { rules, writes });
    return failures.flatMap(({ rule }) => rule ?? []);
  };
  if (rules.length === 0 || (await brokenBy(steps)).length === 0) return { steps, broken: [] };
  for (const exchange of splitExchanges(steps)) {
    const part = steps.slice(0, steps.indexOf(exchange.steps.at(-1) as Step) + 1);
    const broken = await brokenBy(part);
    if (broken.length > 0) return { steps: part, broken };
  }
  return { steps, broken: await brokenBy(steps) };
}
