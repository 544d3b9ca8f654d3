import type { JSONRPCMessage, JSONRPCRequest, JSONRPCResponse } from "@modelcontextprotocol/sdk/types.js";

export type {
  JSONRPCMessage as Message,
  JSONRPCNotification as Notification,
  JSONRPCRequest as Request,
  JSONRPCResponse as Response,
  RequestId,
  Tool,
} from "@modelcontextprotocol/sdk/types.js";

export type Sdk = typeof import("./mcp-sdk.js");

/** A response without its envelope. */
export type Answer = { result: Record<string, unknown> } | { error: { code: number; message: string } };

/** The code that the SDK's clients give to a request whose connection has closed. */
export const CONNECTION_CLOSED = -32000;

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return "method" in message && "id" in message;
}

export function isResponse(message: JSONRPCMessage): message is JSONRPCResponse {
  return !("method" in message);
}
