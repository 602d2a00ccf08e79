import type { JsonObject } from '@purser/shared-types';
import { Cron } from 'croner';
import { readAutomation } from './read-automation.js';
import { readSchedule, readTime, without } from './read-schedule.js';
import type { ErrandTool, Request } from './request.js';
import { asSentence, cronOf, type LocalTime } from './setting.js';

const LIST =
  /^(?:(?:list|show)(?: me)?(?: all| my| the)* agents|(?:what|which) agents (?:do i have|are there))$/i;
const RUN =
  /^run (?:the |my )?(?:agent )?"?(?<id>[\w.-]+?)"?(?: agent)?(?:(?::| with(?: input)?:?) (?<input>.+))?$/i;
const CREATE =
  /^(?:create|make|add) (?:me )?an? (?:new )?agent (?:called|named) "?(?<name>.+?)"?,? (?:that|which|to) (?<task>.+)$/i;
const REMIND = /^(?:remind me|set a reminder)\b ?(?<rest>.*)$/i;
const DELAY = /\bin (?<count>\d{1,4}|an?) (?<unit>min(?:ute)?|hour|day|week)s?\b/i;
const MINUTES_IN: Record<string, number> = { min: 1, minute: 1, hour: 60, day: 1440, week: 10_080 };
const OTHER_DAY =
  /\b(?:every|each|next|\w+day|january|february|march|april|june|july|august|september|october|november|december|\d+(?:st|nd|rd|th))\b/i;

/** What only chat can do. Gives nothing for any other request. */
export function readErrand(typed: string, time: LocalTime): Request | undefined {
  const text = without(asSentence(typed).replace(/^please,? /i, ''), '');
  if (LIST.test(text)) return errand('list_agents', {});

  const { id, input } = RUN.exec(text)?.groups ?? {};
  if (id !== undefined) return errand('run_agent', { agent_id: id.toLowerCase(), input });

  const { name, task } = CREATE.exec(text)?.groups ?? {};
  if (name !== undefined && task !== undefined) {
    const schedule = readSchedule(task);
    const triggers = schedule && [cronOf(schedule.value, time.timezone)];
    return errand('create_agent', { name, system_prompt: `Your task: ${schedule?.rest ?? task}.`, triggers });
  }

  const { rest } = REMIND.exec(text)?.groups ?? {};
  if (rest !== undefined) return readReminder(rest, time);
  const wantsWorkflow =
    readAutomation(text) ?? /\b(?:workflow|automation)\b|^(?:alert|notify) me\b/i.exec(text);
  return wantsWorkflow ? errand('draft_workflow', { prompt: typed }) : undefined;
}

function readReminder(text: string, { now, timezone }: LocalTime): Request {
  const remind = (rest: string, when: JsonObject): Request => {
    const message = rest.replace(/^(?:to|that|about|of) /i, '');
    return message === '' ? { kind: 'unclear_reminder' } : errand('set_reminder', { text: message, ...when });
  };
  const delay = DELAY.exec(text);
  if (delay) {
    const { count = '', unit = '' } = delay.groups ?? {};
    return remind(without(text, delay[0]), {
      in_minutes: (parseInt(count) || 1) * (MINUTES_IN[unit.toLowerCase()] ?? 1),
    });
  }

  const [day = ''] = /\b(?:tomorrow|today)\b/i.exec(text) ?? [];
  const found = readTime(without(text, day));
  if (!found || OTHER_DAY.test(found.rest)) return { kind: 'unclear_reminder' };
  const { hour, minute, utc } = found.value;
  const next = (expr: string, after: Date | null): Date | null =>
    new Cron(expr, { timezone: utc ? 'UTC' : timezone }).nextRun(after);
  const from = day.toLowerCase() === 'tomorrow' ? next('59 59 23 * * *', new Date(now)) : new Date(now);
  return remind(found.rest, { at: next(`${minute} ${hour} * * *`, from)?.toISOString() });
}

function errand(tool: ErrandTool, args: JsonObject): Request {
  return { kind: 'errand', tool, args };
}
