// All that is used of the SDK. It is bundled apart, so reach it only with import().
export { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
export { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
export { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
export { LATEST_PROTOCOL_VERSION } from "@modelcontextprotocol/sdk/types.js";
