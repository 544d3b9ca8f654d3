import { docsPage } from "../../model/home.js";
import { PLACEHOLDER_TOOL } from "../../model/placeholder.js";
import type { Project } from "./project.js";

/** The adapter: the call of the user's agent, commented out, and a placeholder that needs no key. */
export function renderAdapter(project: Project): string {
  return project.language === "python" ? pythonAdapter(project) : nodeAdapter(project);
}

function nodeAdapter({ recipe, adapterFile }: Project): string {
  return `// trajectory-eval calls this function with each fixture's input, and checks the path that it reports.
// Node runs this file as it is, after the config's build.
// ${docsPage("frameworks")}
${adapterFile.endsWith(".cjs") ? "module.exports =" : "export default"} async (input, ctx) => {
  // TODO: call your agent. Uncomment these lines, and fit the path and the names to your code.
  // ${recipe.advice}
  //
${recipe.code.map((line) => `  // ${line}`).join("\n")}

  // TODO: then delete this placeholder. Until you do, every report says that the check guards nothing.
  return ctx.tool("${PLACEHOLDER_TOOL}", async () => "Hello.")({ text: input });
};
`;
}

function pythonAdapter({ recipe }: Project): string {
  return `"""trajectory-eval runs this file with each fixture's input, and checks the path that it reports.

${docsPage("frameworks")}
"""

import json
import os
import sys

# Your code is imported from the config's folder.
sys.path.insert(0, os.getcwd())


def answer(request):
    # TODO: call your agent. Uncomment these lines, and fit the names to your code.
    # ${recipe.advice}
    #
${recipe.code.map((line) => `    # ${line}`).join("\n")}

    # TODO: then delete this placeholder. Until you do, every report says that the check guards nothing.
    call = {"name": "${PLACEHOLDER_TOOL}", "arguments": json.dumps({"text": request["input"]})}
    return [
        {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": call}]},
        {"role": "tool", "tool_call_id": "1", "content": "Hello."},
        {"role": "assistant", "content": "Hello."},
    ]


if __name__ == "__main__":
    # Bytes, because the request is UTF-8 whatever the locale is.
    trace = answer(json.load(sys.stdin.buffer))
    with open(os.environ["TRAJECTORY_OUT"], "w", encoding="utf-8") as out:
        json.dump(trace, out)
`;
}
