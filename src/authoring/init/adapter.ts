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
  const isAsync = recipe.code.some((line) => /\b(await|async)\b/.test(line));
  return `"""trajectory-eval calls agent() with each fixture's input, and checks the path that it reports.

Your code is imported from the config's folder.
${docsPage("frameworks")}
"""


${isAsync ? "async " : ""}def agent(input, ctx):
    # TODO: call your agent. Uncomment these lines, and fit the names to your code.
    # ${recipe.advice}
    #
${recipe.code.map((line) => `    # ${line}`).join("\n")}

    # TODO: then delete this placeholder. Until you do, every report says that the check guards nothing.
    return ctx.tool("${PLACEHOLDER_TOOL}", lambda text: "Hello.")(input)
`;
}
