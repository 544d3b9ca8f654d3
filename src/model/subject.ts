const DIGEST = /\[redacted\].* #([\da-f]{8})$/s;

/** What the gate knows a failure's subject by. It is the same in a run that redacted the subject and one that did not. */
export function identityOf(subject: string): string {
  const kept = subject.at(-9) === "#" ? DIGEST.exec(subject)?.[1] : undefined;
  if (kept !== undefined) return kept;
  // FNV-1a: 32 bits tell a fixture's few subjects apart, and are too few to give a key away.
  let hash = 0x811c9dc5;
  for (let at = 0; at < subject.length; at++) hash = Math.imul(hash ^ subject.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function redactedSubject(subject: string, redacted: string): string {
  return redacted === subject ? subject : `${redacted} #${identityOf(subject)}`;
}
