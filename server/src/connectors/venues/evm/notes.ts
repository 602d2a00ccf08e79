/** What a person reads of a transaction on its way. Each new one is audited, so none counts or ticks. */
export const NOTES = {
  waiting: 'The node has the transaction, and it waits for a block.',
  cancelling: 'A cancellation waits for a block. Either it or the transaction may be mined.',
  stuck: 'The transaction has waited minutes for a block, and may yet be mined. You can cancel it.',
  missing: 'The node does not have the transaction. It can still be mined until it is cancelled.',
  reorged: 'A reorg took the transaction out of its block.',
  moved: 'A reorg moved the transaction to another block.',
  unexplained:
    "The transaction's nonce is spent, and the node does not show by what. Check a block explorer.",
  noReceipt: 'The transaction is in a block, and the node gives no receipt for it. Check a block explorer.',
  noTransfer:
    'The transaction succeeded, but its logs do not show the tokens moving. Check the balances on a block explorer.',
  otherChain:
    'The chain id in the settings has changed, so the transaction cannot be followed. It may still be mined. Check a block explorer.',
  otherKey:
    'The transaction may yet be mined, and the key has changed, so Purser cannot cancel it. Spend its nonce from another wallet program.',

  mined: (what: string, block: number, confirmations: number): string =>
    `${what} is in block ${block}, and counts after ${confirmations} confirmations.`,
  behindGap: (nonce: number): string =>
    `The transaction waits for the wallet's nonce ${nonce}, which no mined transaction has. Send one with it from another wallet program.`,
};
