import type { PublicClient } from 'viem';
import type { z } from 'zod';
import { SECOND_MS } from '../../platform/clock/index.js';
import { rpcVariableOf } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';
import { nodeFailure, toNodeFailure } from './node-errors.js';
import { smallQuantity } from './node-replies.js';

const TIMEOUT_MS = 10 * SECOND_MS;

/** The one way to a chain's node. Nothing is retried, and no error that leaves here holds the node's URL. */
export class ChainNode {
  private connection: Promise<PublicClient> | undefined;

  constructor(
    readonly chain: string,
    private readonly rpcUrl: string,
    private readonly id: number | undefined,
  ) {}

  /** `method` names the request in errors. To tell the node's refusals apart, catch them inside `action`. */
  async use<Reply>(
    method: string,
    schema: z.ZodType<Reply>,
    action: (client: PublicClient) => Promise<unknown>,
  ): Promise<Reply> {
    this.connection ??= this.connect().catch((error: unknown) => {
      this.connection = undefined;
      throw error;
    });
    return this.read(method, schema, action(await this.connection));
  }

  /** The id is checked on connecting. This asks again, since a URL can come to lead elsewhere. */
  async checkId(): Promise<void> {
    this.assertId(
      await this.use('eth_chainId', smallQuantity, (client) => client.request({ method: 'eth_chainId' })),
    );
  }

  private async connect(): Promise<PublicClient> {
    const { createPublicClient, http } = await import('viem');
    const client = createPublicClient({
      transport: http(this.rpcUrl, { retryCount: 0, timeout: TIMEOUT_MS }),
      // With it, any contract could make Purser fetch a URL of its choice.
      ccipRead: false,
    });
    if (this.id !== undefined) {
      this.assertId(await this.read('eth_chainId', smallQuantity, client.request({ method: 'eth_chainId' })));
    }
    return client;
  }

  private assertId(actual: number): void {
    if (actual === this.id) return;
    const message =
      `${rpcVariableOf(this.chain)} leads to the chain with the id ${actual}, and ${this.chain} has the id ${this.id}. ` +
      `Set it to a node of ${this.chain}.`;
    throw new PurserError('unavailable', 'wrong_chain', message);
  }

  private async read<Reply>(
    method: string,
    schema: z.ZodType<Reply>,
    reply: Promise<unknown>,
  ): Promise<Reply> {
    const parsed = schema.safeParse(
      await reply.catch((error: unknown) => {
        throw toNodeFailure(this.chain, method, error);
      }),
    );
    if (parsed.success) return parsed.data;
    throw nodeFailure(this.chain, `sent a reply to ${method} that Purser cannot read`);
  }
}
