import type { WorkflowInput } from '@purser/shared-types';
import { localZone } from '@/format/time';

export interface Starter {
  id: string;
  label: string;
  hint: string;
  workflow: () => WorkflowInput;
}

/** Each is valid on a new installation: it needs no channel and no saved agent. */
export const STARTERS: [Starter, ...Starter[]] = [
  {
    id: 'morning-brief',
    label: 'Morning brief',
    hint: 'Your portfolio and the market, each weekday.',
    workflow: () => ({
      name: 'Morning brief',
      description: 'Each weekday morning, sends the value of the portfolio and a market brief to the bell.',
      triggers: [{ kind: 'cron', expr: '0 8 * * 1-5', timezone: localZone() }],
      steps: [
        { id: 'portfolio', kind: 'tool_call', tool: 'get_portfolio_snapshot' },
        {
          id: 'brief',
          kind: 'agent_turn',
          goal: 'Write a short market brief on BTC and ETH, with the news.',
        },
        {
          id: 'send',
          kind: 'send_message',
          channel: 'in_app',
          subject:
            'Good morning. You have {{ steps.portfolio.output.live_total_usd }} USD, or {{ steps.portfolio.output.total_usd }} with play money.',
          text: '{{ steps.brief.output }}',
        },
      ],
    }),
  },
  {
    id: 'price-alert',
    label: 'Price alert',
    hint: 'A message when ETH falls through a level.',
    workflow: () => ({
      name: 'ETH price alert',
      description: 'Tells you when ETH falls through a level, at most once an hour.',
      triggers: [{ kind: 'price', symbol: 'ETH', below: '2000', cooldown_seconds: 3600 }],
      // It reads the price itself, and not from the trigger, so that it can be tried by hand.
      steps: [
        { id: 'quote', kind: 'tool_call', tool: 'get_price', input: { symbol: 'ETH' } },
        {
          id: 'tell',
          kind: 'send_message',
          channel: 'in_app',
          subject: 'ETH price alert',
          text: 'ETH is at {{ steps.quote.output.price }} {{ steps.quote.output.currency }}.',
        },
      ],
    }),
  },
  {
    id: 'weekly-buy',
    label: 'Weekly buy',
    hint: 'Proposes a paper buy each Monday. You confirm it.',
    workflow: () => ({
      name: 'Weekly buy',
      description:
        'Each Monday, proposes 100 dollars of ETH on the paper account while it is under 5,000 and you hold less than 2.',
      triggers: [{ kind: 'cron', expr: '0 9 * * 1', timezone: localZone() }],
      allow_autonomous_fund_moves: true,
      steps: [
        { id: 'quote', kind: 'tool_call', tool: 'get_price', input: { symbol: 'ETH' } },
        {
          id: 'affordable',
          kind: 'condition',
          if: 'steps.quote.output.price < 5000',
          then: 'buy',
          else: null,
        },
        {
          id: 'buy',
          kind: 'tool_call',
          tool: 'buy_token',
          input: { symbol: 'ETH', usd: '100', account: 'paper' },
          position_check: { symbol: 'ETH', below: '2' },
        },
      ],
    }),
  },
  {
    id: 'blank',
    label: 'Blank',
    hint: 'One step to build on.',
    workflow: () => ({
      name: 'My workflow',
      triggers: [{ kind: 'manual' }],
      steps: [{ id: 'tell', kind: 'send_message', channel: 'in_app', text: 'Hello.' }],
    }),
  },
];
