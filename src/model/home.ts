/** Where this project is published. The files that `init` and `import` write point there. */
export const HOME = { repository: "org/trajectory-eval", ref: "v1" } as const;

export function docsPage(name: string): string {
  return `https://github.com/${HOME.repository}/blob/${HOME.ref}/docs/${name}.md`;
}
