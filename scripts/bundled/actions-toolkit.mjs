export * from "@actions/core";
export * from "@actions/github";
