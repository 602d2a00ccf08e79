import { rpcVariableOf } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';

interface Link {
  name?: unknown;
  code?: unknown;
  status?: unknown;
  details?: unknown;
  cause?: unknown;
}

/** How nodes word a contract that reverts or halts. They agree on no error code for it. */
const EVM_FAILURE = /revert|gas|opcode|instruction|jump|stack|out of bounds|call depth|vm |execution error/i;

export function nodeFailure(chain: string, what: string): PurserError {
  const message = `The node of ${chain} ${what}. If this goes on, check ${rpcVariableOf(chain)}.`;
  return new PurserError('upstream', 'chain_node_failed', message);
}

/** Keeps only statuses and codes: viem's errors quote the URL, and a provider's own text may quote the key in it. */
export function toNodeFailure(chain: string, method: string, error: unknown): PurserError {
  const links = linksOf(error);
  const status = links.map((link) => link.status).find((value) => typeof value === 'number');
  const code = links.find(({ name }) => name === 'RpcRequestError')?.code;
  if (status === 429 || code === 429) {
    const message = `The node of ${chain} is limiting requests. If this goes on, set ${rpcVariableOf(chain)} to one that allows more.`;
    return new PurserError('rate_limited', 'chain_rate_limited', message);
  }
  if (typeof code === 'number') return nodeFailure(chain, `refused ${method} with the error code ${code}`);
  if (status !== undefined) return nodeFailure(chain, `answered ${method} with HTTP ${status}`);
  if (links.some(({ name }) => name === 'TimeoutError')) {
    return nodeFailure(chain, `did not answer ${method} in time`);
  }
  return nodeFailure(chain, `could not be reached, or gave no usable answer to ${method}`);
}

/** The node ran the call, and the contract failed. */
export function isContractFailure(error: unknown): boolean {
  return linksOf(error).some(
    ({ name, details }) =>
      name === 'RpcRequestError' && typeof details === 'string' && EVM_FAILURE.test(details),
  );
}

function linksOf(error: unknown): Link[] {
  return typeof error === 'object' && error !== null ? [error, ...linksOf((error as Link).cause)] : [];
}
