import type { FieldMessage, JsonObject } from '@purser/shared-types';
import { mapStrings, spellPath } from '../../catalog/workflows/index.js';
import type { Brief } from './brief.js';

const EVM_ADDRESS = /0x[0-9a-f]{40}(?![0-9a-f])/gi;
const DESTINATION = /^steps\[\d+\]\.input\.to$/;
/** Any other template could put an address together from parts. */
const ONE_REFERENCE = /^\{\{\s*(?:steps|trigger|input)(?:\.[\w-]+|\[\d+\])*\s*\}\}$/;
const PAPER_ACCOUNT = 'paper';
const PLACE = /^(?:triggers\[\d+\]\.(chain)|steps\[\d+\]\.input\.(account))$/;

/**
 * What a model must never make up. An address has to be in the saved definition or in what a person typed. A chain or
 * a live account may also be one that a question named, since the answer may be just "yes".
 */
export function madeUp(
  sent: JsonObject,
  { build, earlier, saved }: Brief,
  isTransfer: (path: string) => boolean,
): FieldMessage[] {
  const given = [JSON.stringify(saved ?? null), ...[...earlier, build].map(({ said }) => said)].join('\n');
  const addresses = new Set(given.toLowerCase().match(EVM_ADDRESS));
  const words = new Set(given.split(/[^\w.@:-]+/).map((word) => word.replace(/[.:]+$/, '')));
  const discussed = [given, ...earlier.map(({ reply }) => reply)].join('\n').toLowerCase();

  const errors: FieldMessage[] = [];
  mapStrings(sent, (text, keys) => {
    const path = spellPath(keys);
    const named: string[] = text.match(EVM_ADDRESS) ?? [];
    const unknown = named.filter((address) => !addresses.has(address.toLowerCase()));
    const isOtherDestination =
      DESTINATION.test(path) && isTransfer(path) && named[0] !== text && !ONE_REFERENCE.test(text);
    if (isOtherDestination && !words.has(text) && !given.includes(JSON.stringify(text))) unknown.push(text);
    for (const address of unknown) {
      const message = `The address ${address} is neither in the conversation nor in the saved workflow. Use one that the person gave, or ask for it.`;
      errors.push({ path, code: 'unknown_address', message });
    }
    const [, chain, place = chain] = PLACE.exec(path) ?? [];
    const needsNoNaming = (place === 'account' && text === PAPER_ACCOUNT) || ONE_REFERENCE.test(text);
    if (place && !needsNoNaming && !discussed.split(/[^a-z0-9-]+/).includes(text.toLowerCase())) {
      const message = `The person did not name the ${place} "${text}". Ask which ${place} they mean.`;
      errors.push({ path, code: `${place}_not_given`, message });
    }
  });
  return errors;
}
