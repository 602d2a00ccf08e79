import { error, type Finding } from './finding.js';

const EVM_ADDRESS = /^0x[0-9a-f]{40}$/i;
const BURN_ADDRESS = /^0x0*(dead)?$/i;
const PLACEHOLDER =
  /\.\.|…|[<>[\]{}$]|x{4}|(^|[\W_])(your|my|todo|tbd|placeholder|example|insert|replace|recipient|address)/i;

/** What a template or a model leaves where an address belongs. With `evm`, nothing but an EVM address will do. */
export function checkAddress(path: string, address: string, { evm }: { evm: boolean }): Finding[] {
  if (address.length > 2 && BURN_ADDRESS.test(address)) {
    return [error(path, 'zero_address', 'Nobody owns this address. Give the real one.')];
  }
  if (EVM_ADDRESS.test(address)) return [];
  if (PLACEHOLDER.test(address) || /^0x/i.test(address)) {
    return [
      error(
        path,
        'placeholder_address',
        'This is a placeholder, or is cut short. An address is 0x and 40 hexadecimal digits.',
      ),
    ];
  }
  return evm ? [error(path, 'invalid_address', 'Must be an address: 0x and 40 hexadecimal digits.')] : [];
}
