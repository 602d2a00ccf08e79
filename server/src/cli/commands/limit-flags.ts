import type { SafetyPolicy } from '@purser/shared-types';
import { type Command, InvalidArgumentError, Option } from 'commander';

type Field = Exclude<keyof SafetyPolicy, 'definition_caps'>;

interface Form {
  pattern: RegExp;
  hint: string;
  read: (text: string) => SafetyPolicy[Field];
}

const NONE = 'none';

const FORMS = {
  'usd|none': {
    pattern: /^(\d+(\.\d+)?|none)$/,
    hint: 'a plain amount such as 1250.50, or none',
    read: String,
  },
  'n|none': { pattern: /^(\d{1,9}|none)$/, hint: 'a whole number, or none', read: Number },
  n: { pattern: /^\d{1,9}$/, hint: 'a whole number', read: Number },
  'yes|no': { pattern: /^(yes|no)$/, hint: 'yes or no', read: (text) => text === 'yes' },
} satisfies Record<string, Form>;

type Flag = [field: Field, form: keyof typeof FORMS, description: string];

export const CAP_FLAGS: Flag[] = [
  ['max_move_usd', 'usd|none', 'the most that one move may be worth'],
  ['max_daily_usd', 'usd|none', "the most that a day's moves may be worth"],
];

export const LIMIT_FLAGS: Flag[] = [
  ...CAP_FLAGS,
  ['live_max_move_usd', 'usd|none', 'a further cap per move, on real money'],
  ['live_max_daily_usd', 'usd|none', 'a further cap per day, on real money'],
  ['max_slippage_bps', 'n|none', 'how much worse than the market a trade may fill; 100 is 1%'],
  ['max_leverage', 'n|none', 'the highest leverage'],
  ['live_max_leverage', 'n|none', 'a further cap on leverage, on real money'],
  ['approvals_above_usd', 'usd|none', 'above this value the next two apply'],
  ['approvals_required', 'n', 'how many different people must confirm'],
  ['approvals_exclude_starter', 'yes|no', 'whether whoever started the run is barred'],
];

/** Its value stays text, since Commander turns a parser's null into an empty string. */
export function optionOf([field, form, description]: Flag): Option {
  const { pattern, hint } = FORMS[form];
  return new Option(`--${field.replaceAll('_', '-')} <${form}>`, description).argParser((text) => {
    if (!pattern.test(text)) throw new InvalidArgumentError(`Give ${hint}.`);
    return text;
  });
}

export function givenLimits(command: Command, flags: Flag[]): Partial<SafetyPolicy> {
  return Object.fromEntries(
    flags.flatMap((flag) => {
      const [field, form] = flag;
      const text = command.getOptionValue(optionOf(flag).attributeName()) as string | undefined;
      return text === undefined ? [] : [[field, text === NONE ? null : FORMS[form].read(text)]];
    }),
  );
}
