// Clients join a server's name to its tools' names, each in its own way. The worker uses this, so it loads no schema.

function prefixesOf(server: string): string[] {
  return [`${server}.`, `mcp__${server}__`, `mcp_${server}_`, `${server}__`, `${server}_`];
}

/** What a server's tool may be called in a fixture, with its bare name last. */
export function mcpNamesOf(server: string, tool: string): string[] {
  return [...prefixesOf(server).map((prefix) => prefix + tool), tool];
}

/** What is left of a name without the prefix of one of these servers, if it has one. */
export function withoutServer(name: string, servers: readonly string[]): string | undefined {
  const prefix = servers.flatMap(prefixesOf).find((start) => name.startsWith(start));
  return prefix === undefined ? undefined : name.slice(prefix.length);
}
