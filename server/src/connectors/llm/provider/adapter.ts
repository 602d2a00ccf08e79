import type { JsonObject } from '@purser/shared-types';
import type OpenAI from 'openai';
import type { ModelSettings } from '../../../platform/config/index.js';
import type { ModelRequest, ModelToolCall } from '../model.js';

export interface AssembledReply {
  toolCalls: ModelToolCall[];
  state: JsonObject | null;
  usage: { inputTokens: number; outputTokens: number } | undefined;
}

/** Builds one reply from the events of one stream. */
export interface Assembler {
  /** `finished`: the reply is whole, though its usage may follow. `closed`: nothing more will come. */
  readonly progress: 'open' | 'finished' | 'closed';
  /** Gives the text that the event adds. Throws when the event says that the reply failed or was cut off. */
  add(event: unknown): string;
  result(): AssembledReply;
}

/** One wire format. */
export interface Adapter {
  /** The request's `providerState`s are ones that this adapter's assembler made. */
  send(
    client: OpenAI,
    settings: ModelSettings,
    request: ModelRequest,
    signal: AbortSignal,
  ): Promise<Response>;
  assembler(): Assembler;
}
