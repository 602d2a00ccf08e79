import type { ChannelSummary, TriggerStatus } from '@purser/shared-types';
import type { Api } from '../connection/api.js';
import { readClientSettings } from '../connection/settings.js';
import { time } from '../terminal/layout.js';
import { describeTrigger, ownerOf } from '../views/triggers.js';
import { type Finding, ok, warning } from './finding.js';

export async function checkTriggers(api: Api, check: string): Promise<Finding[]> {
  const faults = (await api.list<TriggerStatus>('/v1/triggers')).flatMap((trigger) => {
    const { id, state, reason, stale_since, definition } = trigger;
    const name = `"${describeTrigger(definition)}" of the ${ownerOf(trigger)}`;
    if (state === 'paused') {
      const remedy = `Put the cause right, then run "purser triggers resume ${id}".`;
      return [warning(check, `${name} is paused. ${reason ?? ''}`.trim(), remedy)];
    }
    if (state !== 'active' || stale_since === null) return [];
    const detail = `${name} has been stale since ${time(stale_since)}. ${reason ?? ''}`.trim();
    return [warning(check, detail, `Check the source that it watches. See "purser triggers get ${id}".`)];
  });
  return faults.length > 0 ? faults : [ok(check, 'None paused or stale')];
}

export async function checkChannels(api: Api, check: string): Promise<Finding[]> {
  const channels = await api.list<ChannelSummary>('/v1/channels');
  // A client's settings hold no channel, so these are what a channel lacks when nobody has begun on it.
  const { required } = (await readClientSettings()).channels;
  const faults = channels
    .filter(
      ({ id, configured, missing_variables }) =>
        !configured && missing_variables.join() !== required[id].join(),
    )
    .map(({ id, missing_variables }) =>
      warning(
        check,
        `${id} is only half configured, so it sends nothing.`,
        `Set ${missing_variables.join(', ')}, then restart.`,
      ),
    );
  const ready = channels.filter(({ configured }) => configured).map(({ id }) => id);
  return faults.length > 0 ? faults : [ok(check, ready.join(', ') || 'None configured')];
}
