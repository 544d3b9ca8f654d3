// Tells a provider's faults from the agent's own, by statuses and by what providers and their SDKs say.
import type { ProviderFault } from "./fault-log.js";

const NO_CREDIT =
  /credit balance|insufficient[_ ]?(quota|credit|balance|funds)|billing_(error|hard_limit|not_active)|exceeded your current quota|(budget|spend(ing)? limit) (has been )?exceeded|budget_exceeded|API usage limits|PaymentRequiredError/i;
/** Gemini words a limit by the minute like an empty account, but says when to come back. */
const SHORT_QUOTA = /Please retry in \d|PerMinute/;
/** Some compatible servers say so with status 400. */
const WRONG_KEY =
  /(invalid|incorrect|valid)[_ ](x-)?api[_ -]key|api[_ ]key[_ ](invalid|not valid|expired)|authentication_error/i;
/** The request is at fault, though some providers answer these with 403, 429 or 500. */
const BAD_REQUEST =
  /context[_ ]length|maximum context|Context(WindowExceeded|Overflow)|exceeds? the (available )?context|prompt is too long|Request too large for|model_not_found|not have access to (the )?model|requires moderation/i;
/**
 * llama.cpp and Ollama answer a malformed call, and a request that their model or template cannot take, as a server
 * error. To replace such a trial would hide the very failure that it shows.
 */
const UNUSABLE =
  /Failed to parse (tool call|input at pos|messages:|tools:)|error parsing tool call|Invalid diff: |Jinja Exception: |requires --jinja|input is not supported|server does not support \w+|too large to process/;

/** Such an error may quote the model, so none of its other words count. */
export function isUnusable(words: string): boolean {
  return UNUSABLE.test(words);
}

export function isBadRequest(words: string): boolean {
  return BAD_REQUEST.test(words);
}

/** The kind of fault that a status and its words show. Nothing, if the same request would be refused again. */
export function kindByStatus(status: number | undefined, words: string): ProviderFault["kind"] | undefined {
  if (status === 402 || (NO_CREDIT.test(words) && !SHORT_QUOTA.test(words))) return "credit";
  if (status === 401 || WRONG_KEY.test(words)) return "key";
  if (status === undefined || BAD_REQUEST.test(words)) return undefined;
  if (status === 403) return "key";
  return status >= 500 || [408, 409, 429].includes(status) ? "busy" : undefined;
}

/** The official SDKs prefer `retry-after-ms`. The standard header holds seconds or a date. */
export function retryAfterIn(header: (name: string) => unknown, now: number): number | undefined {
  const standard = String(header("retry-after"));
  const seconds = [
    Number.parseFloat(String(header("retry-after-ms"))) / 1000,
    Number.parseFloat(standard),
    (Date.parse(standard) - now) / 1000,
  ].find(Number.isFinite);
  return seconds === undefined ? undefined : Math.max(0, seconds);
}

/** What shows that an error is a model client's. A tool's client has a `RateLimitError` too. */
const MODEL_CLIENT = [
  // Python's classes, as a traceback names them
  /\b(openai|anthropic|litellm|groq|google\.genai\.errors|langchain_(openai|anthropic|google_\w+))\.[\w.]*(Error|Timeout)\b/,
  /\bModelHTTPError\b|^Error code: \d{3} - |(Error|Exception|error"): ?["']?Error code: \d{3} - /m,
  // JavaScript's classes, and the packages that throw them
  /\b(OpenAIError|AnthropicError|AI_APICallError|AI_RetryError|GoogleGenerativeAI\w*Error|BedrockRuntimeServiceException)\b/,
  /node_modules[\\/](openai|@anthropic-ai[\\/][\w-]*sdk|@google[\\/]genai|@aws-sdk[\\/]client-bedrock-runtime|@langchain[\\/](openai|anthropic|google-\w+))[\\/]/,
  // The words that are left when only the message is passed on
  /Incorrect API key provided|Rate limit reached for|exceeded your current quota|credit balance is too low|The server had an error (while )?processing/,
  /["']type["']: ?["']error["'], ?["']error["']: ?\{|invalid x-api-key|^(Connection error\.|\d{3} status code \(no body\))/m,
  /Failed after \d+ attempts\. Last error|Cannot connect to API: |model stream ended without|\bMODEL_(RATE_LIMIT|AUTHENTICATION)\b/,
  /generativelanguage\.googleapis|ai\.google\.dev|The model is overloaded|\b\d{3} [A-Z_]+\. \{'error'/,
  /when calling the (Converse|InvokeModel)\w* operation|\/\/bedrock-runtime\.|Too many (tokens|requests), please wait before trying again/,
  // httpx's log line
  /HTTP Request: POST \S+\/(chat\/completions|v1\/responses|v1\/messages)\S* "HTTP\S+ [45]/,
];

const STATUS =
  /(?:^|(?:Error|Exception|Exhausted|Unavailable)\]?: |Error code: |(?:status(?:[_ ]?code)?|["']code)["']?[:= ] ?|"HTTP\S+ |: \[|"(?:error|detail|message)": ?")(4[0-2]\d|5[0-2]\d)\b/im;
const OWN_CLASS = /BadRequestError|NotFound(Error|Exception)|ValidationException|Unprocessable|invalid_request_error/;

/** For an error with no status. The first that fits decides. */
const BY_WORDS: readonly [RegExp, ProviderFault["kind"], what: string][] = [
  [
    /AuthenticationError|PermissionDenied|MODEL_AUTHENTICATION|(AccessDenied|UnrecognizedClient|ExpiredToken)Exception/,
    "key",
    "was refused for its key",
  ],
  [
    /rate[_ ]?limit|too many (requests|tokens, please wait)|Throttling|resource[_ ]?exhausted|ServiceQuotaExceeded/i,
    "busy",
    "met a rate limit",
  ],
  [
    /overloaded|internal ?server|service ?unavailable|bad ?gateway|server had an error|\b(api|server)_error|Model(NotReady|Timeout)Exception/i,
    "busy",
    "was answered with a server error",
  ],
  [
    /(^|: )terminated$|premature close|ended without (sending|a finish|producing a (Message|ChatCompletion))|missing finish_reason|incomplete chunked read|ModelStreamError|MidStreamFallback/im,
    "cut",
    "got a reply that was cut short",
  ],
  [
    /APIConnection\w*Error|APITimeoutError|litellm\.Timeout|Connection error\.|Request timed out\.|fetch failed|(Cannot|Could not) connect to|timeout on endpoint|socket hang up|\b(ECONN(RESET|REFUSED)|ENOTFOUND|EAI_AGAIN|ETIMEDOUT)\b/,
    "connection",
    "could not reach the provider",
  ],
  // The AI SDK tries again only after a fault.
  [/Failed after \d+ attempts\. Last error/, "busy", "failed each time that its SDK tried"],
];

/** What is known of an error. */
export interface ErrorReport {
  /** Its classes and message, and those of its causes, as a traceback has them. */
  text: string;
  status?: number;
  /** In seconds. */
  retryAfter?: number;
}

/** The fault in the error of what is known to be a model call. */
export function faultInModelError({ text, status, retryAfter }: ErrorReport): ProviderFault | undefined {
  if (isUnusable(text)) return undefined;
  const code = status ?? (Number(STATUS.exec(text)?.[1]) || undefined);
  const kind = kindByStatus(code, text);
  const what = code === undefined ? "was refused" : `was answered with status ${code}`;
  if (kind) return { kind, what, retryAfterSeconds: retryAfter };
  if (code !== undefined || BAD_REQUEST.test(text) || OWN_CLASS.test(text)) return undefined;
  const worded = BY_WORDS.find(([words]) => words.test(text));
  return worded && { kind: worded[1], what: worded[2], retryAfterSeconds: retryAfter };
}

/** The fault in an error that may be anyone's. */
export function faultInAnyError(error: ErrorReport): ProviderFault | undefined {
  return MODEL_CLIENT.some((sign) => sign.test(error.text)) ? faultInModelError(error) : undefined;
}
