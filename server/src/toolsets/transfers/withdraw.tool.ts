import { defineTool, type Tool } from '../../catalog/tools/index.js';
import type { Accounts } from '../../connectors/venues/index.js';
import { sendParameters, sendProposal } from './send-proposal.js';

export function withdrawTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'withdraw',
    tier: 4,
    moves: 'withdrawal',
    description:
      'Proposes to withdraw an asset from a trading account to an address. It cannot be undone. A person confirms it.',
    parameters: sendParameters,
    propose: (args) => sendProposal('withdrawal', args, accounts),
  });
}
