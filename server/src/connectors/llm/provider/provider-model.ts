import { setTimeout as sleep } from 'node:timers/promises';
import { APIError, type OpenAI } from 'openai';
import pRetry from 'p-retry';
import { type Clock, SECOND_MS } from '../../../platform/clock/index.js';
import type { ModelApi, ModelSettings, Redactor } from '../../../platform/config/index.js';
import { PurserError } from '../../../platform/errors/index.js';
import {
  type AssistantMessage,
  Model,
  type ModelReply,
  type ModelRequest,
  type ReplyOptions,
} from '../model.js';
import { estimateUsage } from '../tokens.js';
import type { Adapter } from './adapter.js';
import { chatAdapter } from './chat-adapter.js';
import { createClient } from './client.js';
import { isTransient, unreachable } from './failures.js';
import { fitContext } from './fit-context.js';
import { type ProviderReason, retryAfterSeconds, statusError } from './provider-error.js';
import { labelState, withOwnState } from './provider-state.js';
import { responsesAdapter } from './responses-adapter.js';
import { streamReply } from './stream-reply.js';
import { sendableHistory } from './tool-calls.js';

const ADAPTERS: Record<ModelApi, Adapter> = { chat: chatAdapter, responses: responsesAdapter };

const RETRIES = 2;
const FIRST_BACKOFF_MS = 500;
const MAX_RETRY_AFTER_SECONDS = 60;
const MAX_ERROR_CHARS = 800;

/** A configured model, on OpenAI or a compatible server. */
export class ProviderModel extends Model {
  readonly name: string;
  private readonly adapter: Adapter;
  private readonly client: OpenAI;

  constructor(
    private readonly settings: ModelSettings,
    private readonly redactor: Redactor,
    private readonly clock: Clock,
  ) {
    super();
    this.name = settings.name;
    this.adapter = ADAPTERS[settings.api];
    this.client = createClient(settings);
  }

  async reply(request: ModelRequest, options: ReplyOptions): Promise<ModelReply> {
    const { contextTokens, maxOutputTokens } = this.settings;
    const messages = sendableHistory(request.messages).map((it) => withOwnState(it, this.settings));
    try {
      return await this.withRetries(
        fitContext({ ...request, messages }, contextTokens - maxOutputTokens),
        options,
      );
    } catch (error) {
      options.signal.throwIfAborted();
      throw error instanceof PurserError ? this.fitToShow(error) : error;
    }
  }

  /** Text that was passed on cannot be taken back, so only an attempt that gave none is repeated. */
  private withRetries(request: ModelRequest, { signal, onText }: ReplyOptions): Promise<ModelReply> {
    let hasSpoken = false;
    const speak = (text: string): void => {
      hasSpoken = true;
      onText(text);
    };
    return pRetry(() => this.attempt(request, { signal, onText: speak }), {
      signal,
      retries: RETRIES,
      minTimeout: FIRST_BACKOFF_MS,
      randomize: true,
      shouldRetry: async ({ error }) => {
        if (hasSpoken || !isTransient(error)) return false;
        const waitSeconds = error.extras.retryAfterSeconds ?? 0;
        if (waitSeconds > MAX_RETRY_AFTER_SECONDS) return false;
        return sleep(waitSeconds * SECOND_MS, true, { signal });
      },
    });
  }

  private async attempt(request: ModelRequest, options: ReplyOptions): Promise<ModelReply> {
    const { text, toolCalls, state, usage } = await streamReply(
      (signal) => this.send(request, signal),
      this.adapter.assembler(),
      { ...options, idleTimeoutMs: this.settings.idleTimeoutMs },
    );
    const providerState = labelState(state, this.settings);
    const message: AssistantMessage = { role: 'assistant', text, toolCalls, providerState };
    // No request is free, so a count of zero comes from a server that does not count.
    const isCounted = usage !== undefined && usage.inputTokens > 0;
    return { message, usage: isCounted ? { ...usage, estimated: false } : estimateUsage(request, message) };
  }

  private async send(request: ModelRequest, signal: AbortSignal): Promise<Response> {
    try {
      return await this.adapter.send(this.client, this.settings, request, signal);
    } catch (error) {
      if (!(error instanceof APIError)) throw error;
      const { status, headers, error: reason } = error as APIError;
      if (status === undefined || headers === undefined) throw unreachable(this.settings.baseUrl, error);
      throw statusError(status, reason as ProviderReason, retryAfterSeconds(headers, this.clock.now()));
    }
  }

  /** A provider's reason may quote the key, or be a whole web page. */
  private fitToShow({ kind, code, message, extras }: PurserError): PurserError {
    const line = this.redactor.text(message).replace(/\s+/g, ' ').trim();
    const shown = line.length > MAX_ERROR_CHARS ? `${line.slice(0, MAX_ERROR_CHARS).toWellFormed()}…` : line;
    return new PurserError(kind, code, shown, extras);
  }
}
