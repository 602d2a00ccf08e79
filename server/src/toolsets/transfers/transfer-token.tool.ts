import { defineTool, type Tool } from '../../catalog/tools/index.js';
import type { Accounts } from '../../connectors/venues/index.js';
import { sendParameters, sendProposal } from './send-proposal.js';

export function transferTokenTool(accounts: Accounts): Tool {
  return defineTool({
    name: 'transfer_token',
    tier: 4,
    moves: 'transfer',
    description: 'Proposes to send an asset to an address. It cannot be undone. A person confirms it.',
    parameters: sendParameters,
    propose: (args) => sendProposal('transfer', args, accounts),
  });
}
