import type { JsonObject, SendMessageStep, WorkflowInput } from '@purser/shared-types';
import { type Automation, readAutomation, readChannelChoice } from './read-automation.js';
import { asSentence, cronOf } from './setting.js';
import { HOW_TO_CONNECT } from './word-answer.js';

const CANNOT =
  'I am the offline model, and can draft only three things: a price alert ("Alert me when ETH drops below $3,000"), ' +
  'a scheduled brief ("Send me a market brief every weekday at 8am") and a recurring buy ("Buy $50 of ETH every Monday at 9am").';

/** `requests` are the person's messages, oldest first. A later one may only choose another channel. */
export function writeWorkflow(requests: string[], timezone: string): WorkflowInput | JsonObject {
  const [latest = '', ...earlier] = requests.map(asSentence).reverse();
  const direct = readAutomation(latest);
  if (direct) return workflowOf(direct, timezone);

  const asked = earlier.map(readAutomation).find((each) => each !== undefined);
  const channels = readChannelChoice(latest);
  if (asked && channels.length > 0) return workflowOf({ ...asked, channels }, timezone);
  return { question: `${CANNOT} ${HOW_TO_CONNECT}` };
}

function workflowOf(automation: Automation, timezone: string): WorkflowInput {
  const tell = (subject: string, text: string): SendMessageStep[] =>
    (automation.channels.length > 0 ? automation.channels : (['in_app'] as const)).map((channel, index) => ({
      id: index === 0 ? 'tell' : `tell_${channel}`,
      kind: 'send_message',
      channel,
      subject,
      text,
    }));

  switch (automation.kind) {
    case 'alert': {
      const { symbol, direction, threshold } = automation;
      return {
        name: `${symbol} price alert`,
        triggers: [{ kind: 'price', symbol, [direction]: threshold }],
        steps: tell(
          '{{ trigger.symbol }} is {{ trigger.direction }} {{ trigger.threshold }}',
          '{{ trigger.symbol }} is at {{ trigger.price }} {{ trigger.currency }} (source: {{ trigger.source }}).',
        ),
      };
    }
    case 'brief': {
      const about = automation.symbols.length > 0 ? ` on ${automation.symbols.join(', ')}` : '';
      return {
        name: `Market brief${about}`,
        triggers: [cronOf(automation.schedule, timezone)],
        steps: [
          { id: 'brief', kind: 'agent_turn', goal: `Write a market brief${about}.` },
          ...tell('Market brief', '{{ steps.brief.output }}'),
        ],
      };
    }
    case 'buy':
      return {
        name: `Recurring ${String(automation.args.symbol)} buy`,
        triggers: [cronOf(automation.schedule, timezone)],
        steps: [
          { id: 'buy', kind: 'tool_call', tool: 'buy_token', input: automation.args },
          ...(automation.channels.length > 0 ? tell('Recurring buy', '{{ steps.buy.output.summary }}') : []),
        ],
      };
  }
}
