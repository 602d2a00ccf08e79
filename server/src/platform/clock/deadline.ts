/** Gives `work` a signal that aborts with `reason` once the time is up, and clears the timer afterwards. */
export async function withDeadline<Result>(
  ms: number,
  reason: Error | undefined,
  work: (deadline: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(reason), ms);
  try {
    return await work(deadline.signal);
  } finally {
    clearTimeout(timer);
  }
}
