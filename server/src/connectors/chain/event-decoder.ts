import type { AbiParameter } from 'abitype';
import type { JsonObject } from '@purser/shared-types';
import type * as Viem from 'viem';
import { PurserError } from '../../platform/errors/index.js';
import { type Condition, parseEventFilter } from './event-filter.js';
import { type EventSignature, parseEventSignature } from './event-signature.js';
import { type Layout, possibleLayouts } from './indexed-layouts.js';
import type { Hex } from './known-chains.js';
import type { ChainLog } from './node-replies.js';
import { bounded, plainValue } from './plain-value.js';

interface Reading {
  layout: Layout;
  /** In the order of the signature. */
  values: unknown[];
}

/** Decodes and filters the logs of one event. */
export class EventDecoder {
  readonly topic: Hex;
  private readonly layouts = new Map<number, Layout[]>();

  private constructor(
    private readonly viem: typeof Viem,
    readonly signature: EventSignature,
    private readonly conditions: Condition[],
  ) {
    this.topic = viem.keccak256(viem.stringToHex(signature.canonical));
  }

  static async of(event: string, where: JsonObject): Promise<EventDecoder> {
    const signature = parseEventSignature(event);
    return new EventDecoder(await import('viem'), signature, parseEventFilter(signature, where));
  }

  /** The arguments by field, or undefined if the filter turns the log down. A log that does not fit throws. */
  decode(log: ChainLog): JsonObject | undefined {
    const reading = this.read(log);
    if (!this.conditions.every((condition) => this.holds(condition, reading))) return undefined;
    return Object.fromEntries(
      this.signature.args.map(({ field }, at) => [field, bounded(reading.values[at])]),
    );
  }

  private read(log: ChainLog): Reading {
    const count = log.topics.length - 1;
    const layouts = this.layouts.get(count) ?? possibleLayouts(this.signature, count);
    this.layouts.set(count, layouts);
    const [reading, rival] = layouts.flatMap((layout) => this.readAs(layout, log, layouts.length > 1) ?? []);
    if (reading && !rival) return reading;

    const fault = reading
      ? 'and the signature does not say which. Mark them with "indexed", as the contract does.'
      : 'and does not fit the signature. Copy it from the contract, with "indexed" in the same places.';
    const message = `${this.signature.name} in transaction ${log.transactionHash} has ${count} indexed argument${count === 1 ? '' : 's'}, ${fault}`;
    throw new PurserError('invalid', 'event_mismatch', message);
  }

  /** Among several layouts, one counts only if it encodes back to the very same bytes. */
  private readAs(layout: Layout, { topics, data }: ChainLog, exact: boolean): Reading | undefined {
    const parameters = this.signature.args.map(({ parameter }) => parameter);
    const unpack = (types: AbiParameter[], encoded: Hex): unknown[] => {
      const values = types.length === 0 ? [] : this.viem.decodeAbiParameters(types, encoded);
      if (exact && this.viem.encodeAbiParameters(types, values) !== encoded)
        throw new RangeError('Not exact.');
      return types.map((type, at) => plainValue(type, values[at]));
    };
    try {
      const inData = unpack(
        parameters.filter((_, at) => !layout.includes(at)),
        data,
      );
      const values = parameters.map((parameter, at) => {
        const topic = layout.includes(at) ? topics[layout.indexOf(at) + 1] : undefined;
        if (topic === undefined) return inData.shift();
        return isHashedInTopic(parameter) ? topic : unpack([parameter], topic)[0];
      });
      return { layout, values };
    } catch {
      return undefined;
    }
  }

  private holds({ position, value }: Condition, { layout, values }: Reading): boolean {
    const type = layout.includes(position) ? this.signature.args[position]?.parameter.type : undefined;
    if (type === 'string')
      return values[position] === this.viem.keccak256(this.viem.stringToHex(String(value)));
    if (type === 'bytes') return values[position] === this.viem.keccak256(value as Hex);
    return values[position] === value;
  }
}

function isHashedInTopic({ type }: AbiParameter): boolean {
  return type === 'string' || type === 'bytes' || type === 'tuple' || type.endsWith(']');
}
