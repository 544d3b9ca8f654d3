// The library's `globalThis`. zod keeps its settings and registry there, where they would mix with the caller's own zod.
const privateGlobals = Object.create(global, {
  __zod_globalConfig: { writable: true },
  __zod_globalRegistry: { writable: true },
});

export { privateGlobals as globalThis };
