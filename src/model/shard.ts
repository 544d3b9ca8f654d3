export const MAX_SHARDS = 256;

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

export const SHARD_SYNTAX = `I/N, such as 2/4, with I from 1 to N and N at most ${MAX_SHARDS}`;

export function parseShard(text: string): Shard | undefined {
  const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.map(Number) ?? [];
  return index >= 1 && index <= count && count <= MAX_SHARDS ? { index, count } : undefined;
}

export function shardName({ index, count }: Shard): string {
  return `${index}/${count}`;
}
