import { withoutServer } from "../../../model/mcp-names.js";
import { isSlipFor } from "../../../model/slips.js";
import { nameMatches } from "../../../util/text.js";

/** Why a tool must not run, if one of these mocks, which fit nothing that is wrapped, looks meant for it. */
export function misspeltRefusal(
  tool: string,
  unfitted: readonly string[],
  servers: readonly string[],
): string | undefined {
  // The MCP proxy applies the mocks of its tools under any of their names.
  const bare = (name: string): string => withoutServer(name, servers) ?? name;
  const written = unfitted.find((name) => !nameMatches(bare(name), bare(tool)) && isSlipFor(name, tool));
  if (written === undefined) return undefined;
  return `the mock "${written}" fits no wrapped tool, so the real ${tool} was not run. Name the mock "${tool}". If it is meant for another tool, add "exact: true" to it.`;
}
