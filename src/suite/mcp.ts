import type * as z from "zod";
import type { McpServerConfig } from "../model/config.js";
import type { configSchema } from "../model/config.schema.js";
import { isObject, type Json } from "../util/json.js";
import { type Place, quote } from "../util/place.js";
import { checkUrlKeys } from "./url-keys.js";

/** Clients put it into tools' names, where models allow nothing else. */
const SERVER_NAME = /^[\w-]+$/;

export function checkMcpServers(servers: Json | undefined, place: Place): void {
  for (const [name, server] of Object.entries(isObject(servers) ? servers : {})) {
    if (!SERVER_NAME.test(name)) {
      place.at(name).report(`${quote(name)} cannot name an MCP server. Use letters, digits, "_" and "-".`);
    }
    if (place.at(name).sound) checkUrlKeys(server, place.at(name));
  }
}

export function toMcpServers(servers: z.infer<typeof configSchema>["mcp"], place: Place): McpServerConfig[] {
  return Object.entries(servers ?? {}).map(([name, server]) => ({
    name,
    where: `${place.file}:${place.at(name).line}: mcp.${name}`,
    ...(typeof server === "string" ? { command: server } : { url: server.url, headers: server.headers ?? {} }),
  }));
}
