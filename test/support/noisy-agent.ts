import { project } from "./project.js";
import { suiteOf } from "./shards.js";

/**
 * A suite whose "model" lives outside the repository, and so is the same for every commit. It fails every third trial
 * of the fixture `dice`, and every trial of those that `drift` names. `agent(broken)` is code that fails others.
 */
export function noisyAgent(ids, config = {}) {
  const model = project({ trials: "", drifted: [] });
  const agent = (broken = []) => ({
    "agent.mjs": `import { appendFileSync, readFileSync } from "node:fs";
      export default (_, ctx) => {
        const [log, drifted] = ${JSON.stringify([model.path("trials"), model.path("drifted")])};
        const earlier = readFileSync(log, "utf8").split("\\n").filter((id) => id === ctx.fixture).length;
        appendFileSync(log, ctx.fixture + "\\n");
        const failing = [...${JSON.stringify(broken)}, ...JSON.parse(readFileSync(drifted, "utf8"))];
        const fails = failing.includes(ctx.fixture) || (ctx.fixture === "dice" && earlier % 3 === 0);
        ctx.tool(fails ? "guess" : "read", () => "ok")({});
        return "done";
      };`,
  });
  let counted = 0;
  return {
    files: { ...suiteOf(ids, config), ...agent() },
    agent,
    drift: (drifted) => model.write({ drifted }),
    /** The trials that ran since the last call, on any commit. */
    spent() {
      const before = counted;
      counted = model.read("trials").split("\n").length - 1;
      return counted - before;
    },
  };
}
