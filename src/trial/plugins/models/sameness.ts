import type { ModelsConfig } from "../../../model/config.js";
import { compileRegex } from "../../../model/pattern.js";
import { at } from "../../../trace/fields.js";
import type { Json } from "../../../util/json.js";
import { searchInTime } from "../../../util/regex-time.js";
import { folderNames, folderPattern } from "./folders.js";
import { withoutFields } from "./ignore.js";
import { inFixedOrder } from "./order.js";
import type { Exchange, Folders, ModelRequest, ModelResponse } from "./recording-schema.js";

export interface SamenessOptions {
  ignored: Pick<ModelsConfig, "ignoreFields" | "ignoreText">;
  /** Asked late, since a trial's folder is made on first use. */
  today(): Folders;
}

/** Is given a text that may differ from run to run and what it is, and says what takes its place. */
type Replace = (text: string, kind: string) => string;

/** Characters for private use, each of which stands for one text while two requests are lined up. */
const FIRST_TOKEN = 0xf0000;
const TOKEN = /[\u{f0000}-\u{10ffff}]/gu;
const MAX_TOKENS = 0x20000;

/** Says when two requests ask the same, and carries what differed between them into the replies. */
export class Sameness {
  private readonly patterns: RegExp[];
  private readonly recordedFolders: Folders;
  /** By recorded text, what the agent has sent in its place. */
  private readonly current = new Map<string, string>();

  constructor(
    recorded: readonly Exchange[],
    private readonly options: SamenessOptions,
  ) {
    this.patterns = options.ignored.ignoreText.map(compileRegex).map((each) => new RegExp(each, `${each.flags}g`));
    this.recordedFolders = Object.assign({}, ...recorded.map(({ folders }) => folders));
  }

  /** Recordings keep what is ignored, so a new rule needs no new recording. */
  comparable({ endpoint, body }: ModelRequest, replace: Replace = (_, kind) => `[${kind}]`): ModelRequest {
    const replaceIn = this.replacer(replace);
    const mask = (text: string): string => replaceIn(text.normalize("NFC"));
    const { ignoreFields } = this.options.ignored;
    return {
      endpoint: mask(endpoint),
      body: body === undefined ? body : inFixedOrder(withoutFields(body, ignoreFields, mask)),
    };
  }

  /** Notes what stands in a request where the recorded one that it fits has a folder or ignored text. */
  learn(recorded: ModelRequest, sent: ModelRequest): void {
    if (this.patterns.length + Object.keys(this.recordedFolders).length === 0) return;
    const texts: string[] = [];
    const tokenOf: Replace = (text, kind) =>
      texts.length < MAX_TOKENS ? String.fromCodePoint(FIRST_TOKEN + texts.push(text) - 1) : `[${kind}]`;
    const textsIn = (value: Json | undefined): (string | undefined)[] =>
      (String(value).match(TOKEN) ?? []).map((token) => texts[Number(token.codePointAt(0)) - FIRST_TOKEN]);
    const pair = (before: Json | undefined, now: Json | undefined): void => {
      if (before !== null && typeof before === "object") {
        for (const [key, item] of Object.entries(before))
          pair(item, Array.isArray(now) ? now[Number(key)] : at(now, key));
        return;
      }
      const [olds, news] = [textsIn(before), textsIn(now)];
      if (olds.length !== news.length) return;
      for (const [index, old] of olds.entries()) {
        const text = news[index];
        if (old !== undefined && text !== undefined && text !== old) this.current.set(old, text);
      }
    };
    pair(this.comparable(recorded, tokenOf).body, this.comparable(sent, tokenOf).body);
  }

  /** A reply that repeats an id or a path gets today's, so that the tool which receives it finds what it names. */
  upToDate(response: ModelResponse): ModelResponse {
    if (this.current.size === 0) return response;
    const replaceIn = this.replacer((text) => this.current.get(text) ?? text);
    const update = (value: Json): Json => withoutFields(value, [], replaceIn);
    const { json, events, text } = response;
    if (events) return { ...response, events: events.map((event) => ({ ...event, data: update(event.data) })) };
    return json === undefined ? { ...response, text: text && replaceIn(text) } : { ...response, json: update(json) };
  }

  private replacer(replace: Replace): (text: string) => string {
    const names = folderNames(this.recordedFolders, this.options.today());
    const folders = names.size > 0 ? folderPattern([...names.keys()]) : undefined;
    return (text) =>
      this.patterns.reduce(
        (rest, pattern) =>
          searchInTime("ignoreText", pattern, rest, () =>
            rest.replace(pattern, (match) => match && replace(match, "ignored")),
          ),
        folders ? text.replace(folders, (path) => replace(path, `${names.get(path)} folder`)) : text,
      );
  }
}
