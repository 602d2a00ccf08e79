import { IsBoolean, IsIn, IsInt, isISO8601, IsString, IsUrl, Max, MaxLength, Min } from 'class-validator';
import { Decimal, DECIMAL_HINT, DECIMAL_PATTERN } from '../money/index.js';
import { field, type FieldOptions, rule } from './field.js';

export interface TextOptions extends FieldOptions {
  maxLength?: number;
  allowBlank?: boolean;
  format?: { pattern: RegExp; hint: string };
  /** Says what is wrong with the text, or nothing. */
  check?: (text: string) => string | undefined;
}

/** What people tell each other, or a destination, apart by. */
export const NAME: TextOptions = {
  maxLength: 100,
  check: (name) =>
    name === name.trim() && !/\p{C}/u.test(name) ? undefined : 'Must be one line, with no spaces around it.',
};

export function Text({
  maxLength,
  allowBlank,
  format,
  check,
  ...options
}: TextOptions = {}): PropertyDecorator {
  return field(options, {
    schema: { type: String, maxLength, pattern: format?.pattern.source },
    rules: [
      IsString({ message: 'Must be text.' }),
      MaxLength(maxLength ?? Infinity, { message: 'Must be at most $constraint1 characters.' }),
      rule('text', (value) => {
        const text = String(value);
        if (!allowBlank && text.trim() === '') return 'Must not be empty.';
        if (text.includes('\0') || !text.isWellFormed()) return 'Holds a character that is not text.';
        if (format && !format.pattern.test(text)) return format.hint;
        return check?.(text);
      }),
    ],
  });
}

export function Url(options: FieldOptions = {}): PropertyDecorator {
  const web = { protocols: ['http', 'https'], require_protocol: true };
  const message = 'Must be an address that starts with http:// or https://.';
  return field(options, {
    schema: { type: String, format: 'uri' },
    rules: [
      IsUrl({ ...web, require_tld: false, allow_underscores: true }, { message }),
      rule('parses', (value) => (URL.canParse(String(value)) ? undefined : message)),
    ],
  });
}

const TIME_WITH_OFFSET = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/;

/** A time in a request. */
export function Moment(options: FieldOptions = {}): PropertyDecorator {
  return Text({
    ...options,
    maxLength: 40,
    example: '2030-01-31T09:00:00+01:00',
    check: (time) =>
      TIME_WITH_OFFSET.test(time) && isISO8601(time, { strict: true })
        ? undefined
        : 'Must be a real time in ISO 8601 with an offset, such as "2030-01-31T09:00:00+01:00".',
  });
}

/** For replies. */
export function Time(options: FieldOptions = {}): PropertyDecorator {
  return field(options, { schema: { type: String, format: 'date-time' } });
}

export interface WholeOptions extends FieldOptions {
  min?: number;
  max?: number;
}

export function Whole({ min, max, ...options }: WholeOptions = {}): PropertyDecorator {
  const message = `Must be a whole number from ${min ?? 0} to ${max ?? Number.MAX_SAFE_INTEGER}.`;
  return field(options, {
    schema: { type: 'integer', minimum: min, maximum: max },
    rules: [IsInt({ message }), Min(min ?? 0, { message }), Max(max ?? Number.MAX_SAFE_INTEGER, { message })],
    read: (sent, { fromText }) => (fromText && /^\d+$/.test(String(sent)) ? Number(sent) : sent),
  });
}

const FLAG_WORDS = new Map([
  ...['1', 'true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['0', 'false', 'no', 'off'].map((word) => [word, false] as const),
]);

export function Flag(options: FieldOptions = {}): PropertyDecorator {
  return field(options, {
    schema: { type: Boolean },
    rules: [IsBoolean({ message: 'Must be true or false.' })],
    read: (sent, { fromText }) => (fromText ? (FLAG_WORDS.get(String(sent).toLowerCase()) ?? sent) : sent),
  });
}

/** Words are matched in any letter case. */
export function OneOf(values: readonly (string | number)[], options: FieldOptions = {}): PropertyDecorator {
  return field(options, {
    schema: { enum: [...values] },
    rules: [IsIn(values, { message: `Must be one of: ${values.map((v) => JSON.stringify(v)).join(', ')}.` })],
    read: (sent) => (typeof sent === 'string' ? sent.toLowerCase() : sent),
  });
}

/** A decimal string. A JSON number is accepted too. No amount in a request is negative. */
export function Amount({
  positive = false,
  ...options
}: FieldOptions & { positive?: boolean } = {}): PropertyDecorator {
  return field(options, {
    schema: { type: String, format: 'decimal' },
    rules: [
      rule('amount', (value) => {
        if (typeof value !== 'string' || !DECIMAL_PATTERN.test(value)) return DECIMAL_HINT;
        if (positive) return new Decimal(value).gt(0) ? undefined : 'Must be above zero.';
        return new Decimal(value).lt(0) ? 'Must not be negative.' : undefined;
      }),
    ],
    read: (sent) => (typeof sent === 'number' ? String(sent) : sent),
  });
}
