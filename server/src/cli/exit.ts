export const EXIT = { done: 0, failed: 1, usage: 2, waiting: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Never `process.exit`, which would cut off output that a slow reader has not taken yet. */
export function exitWith(code: ExitCode): void {
  if (code !== EXIT.done) process.exitCode = code;
}
