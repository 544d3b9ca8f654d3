// Where a tool raises, LlamaIndex in Python puts `str(error)` in its message, with no mark and no name of the class.
import type { CallResult } from "../builder.js";

const RAISED = [
  // LlamaIndex's own words.
  /^Encountered error: /,
  /^Tool \S+ not found\. Please select a tool that is available\.$/,
  /^Context is required for this tool$/,
  // Python's and pydantic's.
  /^[\w.<>]+\(\) (missing \d+ required|got an unexpected keyword|got multiple values|takes (from )?\d+ )/,
  /^\d+ validation errors? for /,
  /^\[(Errno|WinError) -?\d+\] /,
  /^'\w+' object (has no attribute|is not (subscriptable|callable|iterable)$)/,
  /^(name '\w+' is not defined|(float )?division by zero|(list|tuple|string) index out of range)$/,
  /^(unsupported operand type\(s\) for |invalid literal for int\(\) |could not convert string to float: )/,
  /^Expecting [^\n]{1,60}: line \d+ column \d+ \(char \d+\)$/,
  // Those of httpx, requests, urllib and the model SDKs.
  /^((Client|Server) error '\d{3} |\d{3} (Client|Server) Error: |HTTP Error \d{3}: |Error code: \d{3}\b)/,
];
/** An exception with no message gives no text, and a KeyError only its key. */
const BARE = /^('[^'\n]*')?$/;
const COMPLAINT =
  /\b(no|not|cannot|\w+n['’]t|unable|unknown|un(available|authori[sz]ed|supported|expected|reachable)|invalid|illegal|bad|wrong|fail(ed|ure)?|error|denied|declined|refused|rejected|forbidden|missing|required|must|already|taken|full|closed|down|locked|expired|exceed(s|ed)|insufficient|too|timed out|timeout|conflict|out of)\b/i;
const DATA = /^\s*([[{(<]|\w+[(=])/;
const MAX_COMPLAINT = 300;
const DOUBT =
  "LlamaIndex's messages do not say whether a tool returned a text or raised it. Give the run's events, or pass the agent to ctx.tools.";

export function judgeToolText(text: string): Pick<CallResult, "failed" | "doubt"> {
  if (RAISED.some((wording) => wording.test(text))) return { failed: true };
  const complains = text.length <= MAX_COMPLAINT && !DATA.test(text) && COMPLAINT.test(text);
  return complains || BARE.test(text) ? { doubt: DOUBT } : {};
}
