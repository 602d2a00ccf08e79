import type { WorkflowTrigger } from '@purser/shared-types';
import { faultOfEventFilter, faultOfToken } from '../../../connectors/chain/index.js';
import { rpcVariableOf, type Settings } from '../../../platform/config/index.js';
import { checkAddress } from './check-address.js';
import { error, type Finding, NOT_CONFIGURED, warning } from './finding.js';

export function checkTrigger(
  trigger: Partial<WorkflowTrigger>,
  at: string,
  chains: Settings['chains'],
): Finding[] {
  const address = (field: string, value: string | undefined): Finding[] =>
    value === undefined ? [] : checkAddress(`${at}.${field}`, value, { evm: true });
  const fault = (field: string, message: string | undefined): Finding[] =>
    message === undefined ? [] : [error(`${at}.${field}`, 'invalid_value', message)];
  const configured = (chain: string | undefined): Finding[] =>
    chain === undefined || chains.has(chain.toLowerCase())
      ? []
      : [
          warning(
            `${at}.chain`,
            NOT_CONFIGURED,
            `The chain "${chain}" needs ${rpcVariableOf(chain)} to be set.`,
          ),
        ];

  switch (trigger.kind) {
    case 'price':
      if (trigger.above === undefined && trigger.below === undefined) {
        return [error(`${at}.above`, 'missing_field', 'Give above or below.')];
      }
      return fault(
        'below',
        trigger.above && trigger.below && 'Give above or below. For both, add a second trigger.',
      );
    case 'wallet': {
      const { chain, token } = trigger;
      return [
        ...configured(chain),
        ...address('address', trigger.address),
        ...fault('token', chain && token && faultOfToken(chain.toLowerCase(), token)),
      ];
    }
    case 'contract_event': {
      const { chain, event, where } = trigger;
      return [
        ...configured(chain),
        ...address('address', trigger.address),
        ...fault('where', event && where && faultOfEventFilter(event, where)),
      ];
    }
    case 'polymarket':
      return address('trader', trigger.trader);
    default:
      return [];
  }
}
