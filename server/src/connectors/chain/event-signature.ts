import { type AbiEvent, type AbiParameter, parseAbiItem } from 'abitype';
import { messageOf, PurserError } from '../../platform/errors/index.js';

export interface EventArgument {
  /** As written, or its position from 0 where the signature gives no name. */
  name: string;
  /** The name in snake case, after `arg_`. */
  field: string;
  indexed: boolean;
  parameter: AbiParameter;
}

export interface EventSignature {
  name: string;
  /** The form that is hashed, such as `Transfer(address,address,uint256)`. */
  canonical: string;
  args: EventArgument[];
}

const MAX_LENGTH = 2000;
const MAX_ARGUMENTS = 24;
const MAX_INDEXED = 3;
const EXAMPLE = 'Transfer(address indexed from, address indexed to, uint256 value)';

/** The word `event`, names and `indexed` may each be left out. */
export function parseEventSignature(text: string): EventSignature {
  const { name, inputs } = parseEvent(text);
  const args = inputs.map(({ indexed = false, ...parameter }, position): EventArgument => {
    const argumentName = parameter.name ?? String(position);
    return { name: argumentName, field: `arg_${snakeCase(argumentName)}`, indexed, parameter };
  });
  if (args.length > MAX_ARGUMENTS) throw invalidEvent(`Must have at most ${MAX_ARGUMENTS} arguments.`);
  if (args.filter(({ indexed }) => indexed).length > MAX_INDEXED) {
    throw invalidEvent(`An event has at most ${MAX_INDEXED} indexed arguments. Copy it from the contract.`);
  }
  const twin = args.find(({ field }, position) => args.findIndex((arg) => arg.field === field) < position);
  if (twin) throw invalidEvent(`Two arguments would both be reported as ${twin.field}. Rename one.`);
  return { name, canonical: name + typeList(inputs), args };
}

export function faultOfEventSignature(event: string): string | undefined {
  try {
    parseEventSignature(event);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function parseEvent(text: string): AbiEvent {
  if (text.length > MAX_LENGTH) throw invalidEvent(`Must be at most ${MAX_LENGTH} characters.`);
  const tidy = text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^event | ?;$/g, '')
    .replace(/ ?\( ?/g, '(')
    .replace(/ (?=[),])/g, '');
  if (tidy.endsWith(' anonymous')) {
    throw invalidEvent('An anonymous event leaves no signature in its logs, so it cannot be watched.');
  }
  try {
    const signature: string = `event ${tidy}`;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor is in ox, which is no dependency of ours.
    return parseAbiItem(signature) as AbiEvent;
  } catch {
    throw invalidEvent(
      `Must be a Solidity event signature, such as "${EXAMPLE}". ` +
        'Write a struct as its types in brackets, an enum as uint8, and a contract as address.',
    );
  }
}

function typeList(parameters: readonly AbiParameter[]): string {
  const types = parameters.map((parameter) =>
    'components' in parameter
      ? parameter.type.replace('tuple', typeList(parameter.components))
      : parameter.type,
  );
  return `(${types.join(',')})`;
}

function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replaceAll('$', '_')
    .replace(/^_+/, '')
    .toLowerCase();
}

function invalidEvent(message: string): PurserError {
  return new PurserError('invalid', 'invalid_event', message);
}
