/**
 * A message in which names and values are told apart from the words around them, so that each report can set
 * them as code. No part is markup: renderers escape all of it.
 */
export type Prose = (string | { code: string })[];

/** Builds Prose. An interpolated string becomes code, a number becomes a word, and Prose is spliced in. */
export function prose(words: TemplateStringsArray, ...values: (string | number | Prose)[]): Prose {
  const parts: Prose = [];
  const add = (part: Prose[number]): void => {
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else if (part !== "") parts.push(part);
  };
  words.forEach((text, index) => {
    add(text);
    const value = values[index];
    if (typeof value === "string") add({ code: value });
    else if (typeof value === "number") add(String(value));
    else value?.forEach(add);
  });
  return parts;
}

export function joinProse(items: readonly Prose[], separator = ", "): Prose {
  return items.flatMap((item, index) => (index === 0 ? item : [separator, ...item]));
}

export function plainText(message: Prose): string {
  return message.map((part) => (typeof part === "string" ? part : part.code)).join("");
}

export function distinctProse(messages: readonly Prose[]): Prose[] {
  return [...new Map(messages.map((message) => [JSON.stringify(message), message])).values()];
}
