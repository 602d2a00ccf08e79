import type { JsonObject, WorkflowDefinition } from '@purser/shared-types';
import { readChannels } from './read-automation.js';
import { readSchedule, readTime } from './read-schedule.js';
import { NUMBER, toAmount } from './read-trade.js';
import { asSentence, cronOf } from './setting.js';
import { HOW_TO_CONNECT } from './word-answer.js';

const CANNOT =
  'I am the offline model, and can change only one thing at a time, in a workflow that has just one of it: a price threshold or ' +
  'the dollars of a buy ("make it 2500"), the schedule ("every day at 7am") or the channel ("send it to Telegram").';

const FILLER =
  /\b(?:please|actually|instead|make|change|set|move|run|send|use|do|it|that|the|a|to|me|of|alert|messages?|threshold|price|amount|schedule|time|buy|dollars|usd)\b|[,.!]+(?!\d)/gi;
/** A bare figure fits a threshold or a buy. These words say which it is not. */
const NOT_A_THRESHOLD = /\b(?:time|schedule|run|send|buy|amount)\b/i;
const NOT_A_BUY = /\b(?:time|schedule|run|send|move|price|threshold|alert)\b/i;
const FIGURE = new RegExp(String.raw`^(?:(?<direction>below|above) )?\$?(?<figure>${NUMBER})$`, 'i');

export function editWorkflow(typed: string, workflow: WorkflowDefinition, timezone: string): JsonObject {
  const text = asSentence(typed);
  const edit =
    editSchedule(text, workflow, timezone) ?? editChannel(text, workflow) ?? editFigure(text, workflow);
  return edit ? { edits: [edit] } : { question: `${CANNOT} ${HOW_TO_CONNECT}` };
}

function editSchedule(
  text: string,
  { triggers }: WorkflowDefinition,
  timezone: string,
): JsonObject | undefined {
  const cron = only(triggers.filter((trigger) => trigger.kind === 'cron'));
  const update = (set: JsonObject): JsonObject | undefined =>
    cron && { op: 'update_trigger', index: triggers.indexOf(cron), set };
  const [, minuteNow, hourNow, days] = /^(\d+) (\d+) (\S+ \S+ \S+)$/.exec(cron?.expr ?? '') ?? [];
  const kept = days === undefined ? undefined : { hour: Number(hourNow), minute: Number(minuteNow) };
  const schedule = readSchedule(text, kept);
  if (schedule && gist(schedule.rest) === '') {
    const trigger = cronOf(schedule.value, cron?.timezone ?? timezone);
    return triggers.every(({ kind }) => kind === 'manual') ? { op: 'add_trigger', trigger } : update(trigger);
  }
  const time = readTime(text);
  if (!time || days === undefined || gist(time.rest) !== '') return undefined;
  const { hour, minute, utc } = time.value;
  return update({ expr: `${minute} ${hour} ${days}`, ...(utc && { timezone: 'UTC' }) });
}

function editChannel(text: string, { steps }: WorkflowDefinition): JsonObject | undefined {
  const { value, rest } = readChannels(text);
  const [channel, step] = [only(value), only(steps.filter(({ kind }) => kind === 'send_message'))];
  return channel && step && gist(rest) === ''
    ? { op: 'update_step', id: step.id, set: { channel } }
    : undefined;
}

function editFigure(text: string, { steps, triggers }: WorkflowDefinition): JsonObject | undefined {
  const { direction, figure = '' } = FIGURE.exec(gist(text))?.groups ?? {};
  const amount = figure && toAmount(figure);
  if (!amount) return undefined;
  const thresholds = triggers.flatMap((trigger, index) => {
    if (trigger.kind !== 'price' || NOT_A_THRESHOLD.test(text)) return [];
    const side = direction?.toLowerCase() ?? (trigger.above === undefined ? 'below' : 'above');
    return {
      op: 'update_trigger',
      index,
      set: { [side]: amount },
      unset: [side === 'above' ? 'below' : 'above'],
    };
  });
  const buys = steps.flatMap((step) =>
    direction === undefined &&
    !NOT_A_BUY.test(text) &&
    step.kind === 'tool_call' &&
    step.tool === 'buy_token' &&
    step.input?.usd !== undefined
      ? { op: 'update_step', id: step.id, set: { input: { usd: amount } } }
      : [],
  );
  return only<JsonObject>([...thresholds, ...buys]);
}

function gist(text: string): string {
  return text.replace(FILLER, ' ').replace(/\s+/g, ' ').trim();
}

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
