import { tryJson } from './json.js';

/** Data inside a prompt: one line of JSON between tags, which nothing in the data can close. */
export function toBlock(tag: string, data: unknown): string {
  return `<${tag}>${JSON.stringify(data).replaceAll('</', '<\\/')}</${tag}>`;
}

export function readBlock(prompt: string, tag: string): unknown {
  const json = new RegExp(`^<${tag}>([^\\n]*)</${tag}>$`, 'm').exec(prompt)?.[1];
  return json === undefined ? undefined : tryJson(json);
}
