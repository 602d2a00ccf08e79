import type { BuildCard, BuildEvent, FailedAttempt } from '@purser/shared-types';
import type { Api } from '../connection/api.js';
import { buildEvents } from '../connection/events.js';
import { count, fit } from '../terminal/layout.js';
import { note, warn } from '../terminal/output.js';
import { cardView } from '../views/builds.js';
import { problemView } from '../views/problems.js';

/** Tells a build's story on standard error, and gives its last event. Ends early when `signal` aborts. */
export async function showWorkLog(
  api: Api,
  buildId: string,
  signal: AbortSignal,
): Promise<BuildEvent | undefined> {
  let growing: { index: number; card: BuildCard | null } | undefined;
  let failed: FailedAttempt | undefined;
  let last: BuildEvent | undefined;
  for await (const event of buildEvents(api, buildId, signal)) {
    last = event;
    // A card gains fields for as long as the model types, so it is shown once something else follows it.
    if (event.type !== 'workflow.patch' || event.data.index > (growing?.index ?? -1)) {
      if (growing?.card) note(`  ${fit(cardView(growing.card), 2)}`, 'dim');
      growing = undefined;
    }
    switch (event.type) {
      case 'workflow.attempt':
        if (failed) note(`Attempt ${failed.attempt} · fixed ${count(failed.errors.length, 'issue')}`, 'dim');
        note(event.data.attempt === 1 ? 'Drafting…' : `Attempt ${event.data.attempt}, building…`, 'bold');
        failed = undefined;
        break;
      case 'workflow.patch':
        if (event.data.index >= (growing?.index ?? 0)) growing = event.data;
        break;
      case 'workflow.attempt_failed':
        failed = event.data;
        for (const error of failed.errors) note(`  ✗ ${problemView(error)}`, 'yellow');
        break;
      case 'workflow.saving':
        note('Saving…', 'dim');
        break;
      case 'workflow.commit':
        for (const warning of event.data.workflow.warnings) warn(problemView(warning));
        break;
      default:
        break;
    }
  }
  return last;
}
