// Which names say that their value is a secret.

/** `sure`: whatever the value. `likely`: if the value looks like a credential, as `token` may also be a word or a coin. */
export type Secrecy = "sure" | "likely";

/** Every name below holds one of these. */
export const NAME_HINT = /pass|pwd|secret|token|key|auth|cookie|cred|jwt|sig|session|connection/i;

const STAGE = /(?:_?v?\d{1,3}|_(?:prod|production|dev|test|staging|live|old|new|value|b64|base64|json|confirmation))+$/;
const SURE_KEY =
  /(?:password|passwd|passphrase|passcode|(?:client|api|app|consumer|signing|webhook)_?secret)$|(?:^|_)(?:(?:api|access|secret|private|signing|encryption|account|subscription|master)_?key|(?:access|refresh|auth|api|bearer|session|id|bot|oauth|private|security)_?token|(?:db|user|admin|smtp)_?(?:pass|pwd))$/;
const LIKELY_KEY =
  /(?:^|_)(?:tokens?|secrets?|passwords|api_?keys|credentials?|creds|authorization|cookies?|auth|pass|pwd|jwt|connection_?string)$/;
/** These tokens mark a place in a list, or are a model's. */
const PLAIN_TOKEN =
  /(?:page|paging|pagination|next|prev|previous|continuation|cursor|sync|delta|skip|resume|resumption|idempotency|progress|cancellation|input|output|prompt|completion|total|max|min|eos|bos|pad|stop)_?tokens?$|_tokens$/;
const MAX_NAME_LENGTH = 80;
/** Data repeats a few names many times. Keys may also be ids, so the store is emptied when it is full. */
const judged = new Map<string, Secrecy | null>();
const MAX_JUDGED = 10_000;

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[-. ]/g, "_")
    .toLowerCase();
}

/** Of a field such as `apiKey` or `X-Auth-Token`. `max_tokens`, `nextPageToken` and `key` have none. */
export function secrecyOfKey(key: string): Secrecy | undefined {
  if (key.length > MAX_NAME_LENGTH || !NAME_HINT.test(key)) return undefined;
  let secrecy = judged.get(key);
  if (secrecy === undefined) {
    secrecy = judge(key) ?? null;
    if (judged.size === MAX_JUDGED) judged.clear();
    // A slice would keep the whole text that it was cut from in memory.
    judged.set(structuredClone(key), secrecy);
  }
  return secrecy ?? undefined;
}

function judge(key: string): Secrecy | undefined {
  const name = snakeCase(key).replace(STAGE, "");
  if (SURE_KEY.test(name)) return "sure";
  return LIKELY_KEY.test(name) && !PLAIN_TOKEN.test(name) ? "likely" : undefined;
}

/** In the environment, unlike in data, `key` alone means a secret, and a word may stand anywhere: `API_KEY_PROD`. */
const SECRET_VARIABLE =
  /(?:^|_)(?:secrets?|password|passwd|token|api_?keys?|credentials?)_|(?:_keys?|_pat|_pw|_dsn|_salt|secret|token|apikey|sshpass|dbpass|webhook(?:_ur[li])?|_conn(?:ection)?_?str(?:ing)?)$/;
const HARMLESS_VARIABLE =
  /^(?:old)?pwd$|_(?:file|path|dir|name|id|arn|region|type|mode|header|prefix|env|host|issuer|audience|scopes?|algorithm|provider|backend|store|source|limit|budget|ttl|expiry|expires_in|endpoint|model|address|symbol)$|(?<!webhook)_ur[li]$|(?:^|_)(?:cache|sort|partition|primary|project|public|routing|issue|space)_keys?$/;

export function isSecretVariable(variable: string): boolean {
  const name = snakeCase(variable).replace(STAGE, "");
  return (secrecyOfKey(name) !== undefined || SECRET_VARIABLE.test(name)) && !HARMLESS_VARIABLE.test(name);
}
