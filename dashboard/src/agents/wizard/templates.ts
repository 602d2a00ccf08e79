import { FilePlus2, type LucideIcon, PenLine, ShieldAlert, Telescope } from 'lucide-react';
import { blankTrigger } from '@/triggers/trigger-fields';
import { BLANK, type Fields } from './draft';

export interface Template {
  id: string;
  label: string;
  summary: string;
  icon: LucideIcon;
  fields: () => Fields;
}

export const TEMPLATES: Template[] = [
  {
    id: 'researcher',
    label: 'Researcher',
    summary: 'Answers market questions from prices and news. Read-only, run by hand.',
    icon: Telescope,
    fields: () => ({
      ...BLANK,
      name: 'Researcher',
      description: 'Answers market questions from prices, indicators and news.',
      system_prompt: [
        'You research markets. Answer the question from prices, indicators and recent news. With no question, write a brief on BTC and ETH.',
        'Lead with the answer, and keep to 250 words. Give the source and time of every figure, keep facts apart from your reading of them, and say what you could not find.',
      ].join('\n\n'),
    }),
  },
  {
    id: 'treasury-sentinel',
    label: 'Treasury sentinel',
    summary: 'Reviews your holdings and flags risks. Read-only, every morning.',
    icon: ShieldAlert,
    fields: () => ({
      ...BLANK,
      name: 'Treasury sentinel',
      description: 'Reviews the holdings every morning and flags what needs attention.',
      system_prompt: [
        'You watch a treasury. Review the portfolio, and flag:\n- any asset other than a stablecoin above 40% of the total\n- any holding whose price moved more than 5% in a day\n- stablecoins below 20% of the total\n- any leveraged position',
        'Start with "All clear" or "Needs attention". Then give the total value, and one line with figures for each flag, with any news that may explain it.',
      ].join('\n\n'),
      discovery_mode: 'constrained',
      skill_ids: [
        'purser.core',
        'analysis.portfolio_review',
        'analysis.market_overview',
        'research.knowledge_base',
      ],
      triggers: [blankTrigger('cron')],
    }),
  },
  {
    id: 'drafting',
    label: 'Drafting',
    summary: 'Drafts updates and trade plans, and can leave them in your notifications. No fund moves.',
    icon: PenLine,
    fields: () => ({
      ...BLANK,
      name: 'Drafting assistant',
      description: 'Drafts updates, memos and trade plans for a person to review.',
      system_prompt: [
        'You draft investor updates, memos and trade plans for a person to review. Look up every figure that you use, and mark anything that you could not check with [check].',
        'Write plainly, and answer with the draft alone. When asked to, also leave it as a notification with send_in_app. You never trade.',
      ].join('\n\n'),
      tool_names: ['send_in_app'],
      risk_tier_max: 2,
    }),
  },
  {
    id: 'blank',
    label: 'Blank',
    summary: 'Start with an empty system prompt.',
    icon: FilePlus2,
    fields: () => BLANK,
  },
];
