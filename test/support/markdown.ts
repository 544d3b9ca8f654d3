import { readFileSync } from "node:fs";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { globSync } from "tinyglobby";

export const PAGES = globSync(["*.md", "docs/**/*.md", "fixtures/*/README.md"]).sort();

const parsed = new Map();
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

/** A page's nodes of these types, in reading order. */
export function nodesOf(page, ...types) {
  const options = { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] };
  if (!parsed.has(page)) parsed.set(page, flatten(fromMarkdown(readFileSync(page, "utf8"), options)));
  return parsed.get(page).filter(({ type }) => types.includes(type));
}

export function textOf(node) {
  return node.value ?? (node.children ?? []).map(textOf).join("");
}

/** As GitHub names them. */
export function anchorsOf(page) {
  const slugs = nodesOf(page, "heading").map((heading) =>
    textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}
