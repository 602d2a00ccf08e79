import { z } from 'zod';
import { SECOND_MS } from '../../platform/clock/index.js';
import type { Redactor, TelegramSettings } from '../../platform/config/index.js';
import { postJson } from './post-json.js';
import { parseReply, type Reply } from './reply.js';
import type { Attempt } from './sender.js';
import { judgeTelegram } from './telegram.channel.js';
import { type Timers, within } from './timers.js';

export interface Button {
  text: string;
  /** At most 64 bytes. It comes back in a press. */
  data: string;
}

export interface BotMessage {
  /** Plain, and at most `MAX_TELEGRAM_CHARACTERS` long. */
  text: string;
  buttons: Button[];
}

export interface MessagePlace {
  chatId: number;
  messageId: number;
}

export interface Press {
  id: string;
  userId: string;
  /** A client can send any data, whatever the buttons hold. */
  data: string;
  /** Absent for a message that is in no chat of the bot's. */
  place: MessagePlace | undefined;
}

export interface Update {
  id: number;
  press: Press | undefined;
}

export interface BotFailure {
  outcome: 'failed';
  /** A clause with no secret in it. */
  reason: string;
  /** Absent if no answer came. */
  status?: number;
  /** How long Telegram asks to be left alone. */
  waitMs?: number;
}

export type BotAnswer<Result> = { outcome: 'done'; result: Result } | BotFailure;

const TIMEOUT_MS = 10 * SECOND_MS;
const LONG_POLL_SECONDS = 25;
/** Each press quotes its whole message, and a reply is read only up to a size. */
const UPDATES_PER_POLL = 5;
const MAX_ANSWER_CHARACTERS = 200;
const MAX_REASON_CHARACTERS = 400;

const PLACE = z
  .object({ message_id: z.int(), chat: z.object({ id: z.int() }) })
  .transform(({ message_id, chat }): MessagePlace => ({ chatId: chat.id, messageId: message_id }));

const PRESS = z
  .object({
    id: z.string(),
    from: z.object({ id: z.int() }),
    data: z.string().default(''),
    message: PLACE.optional(),
  })
  .transform(({ id, from, data, message }): Press => ({ id, userId: String(from.id), data, place: message }));

// An update that cannot be read is still counted, or it would stand in the way of all later ones.
const UPDATE = z
  .object({ update_id: z.int(), callback_query: PRESS.optional().catch(undefined) })
  .transform(({ update_id, callback_query }): Update => ({ id: update_id, press: callback_query }));

/** The calls of the Bot API that buttons need. Each is made once, and throws only if its signal had aborted already. */
export class TelegramBot {
  /** The bot's user id, which is public. */
  readonly id: string;
  /** Changes when the bot or the configured chat does. */
  readonly destination: string;

  constructor(
    private readonly settings: TelegramSettings,
    private readonly timers: Timers,
    private readonly redactor: Redactor,
  ) {
    this.id = settings.token.slice(0, settings.token.indexOf(':'));
    this.destination = `${this.id}/${settings.chatId}`;
  }

  /** It takes no signal: a message that was cut off may arrive all the same, in a place that nobody knows. */
  send(message: BotMessage): Promise<BotAnswer<MessagePlace>> {
    const body = { chat_id: this.settings.chatId, ...contentOf(message) };
    return this.call('sendMessage', body, PLACE, new AbortController().signal);
  }

  async edit(
    place: MessagePlace,
    message: BotMessage,
    signal: AbortSignal,
  ): Promise<BotAnswer<MessagePlace>> {
    const body = { chat_id: place.chatId, message_id: place.messageId, ...contentOf(message) };
    const answer = await this.call('editMessageText', body, PLACE, signal);
    const madeBefore = answer.outcome === 'failed' && answer.reason.includes('message is not modified');
    return madeBefore ? { outcome: 'done', result: place } : answer;
  }

  /** Waits for updates. Giving an offset tells Telegram to forget those before it. */
  updates(offset: number | undefined, signal: AbortSignal): Promise<BotAnswer<Update[]>> {
    const body = {
      offset,
      limit: UPDATES_PER_POLL,
      timeout: LONG_POLL_SECONDS,
      allowed_updates: ['callback_query'],
    };
    return this.call('getUpdates', body, z.array(UPDATE), signal, LONG_POLL_SECONDS * SECOND_MS + TIMEOUT_MS);
  }

  /** An alert stays on the screen until it is dismissed. */
  answer(
    { id }: Press,
    { text, alert }: { text: string; alert: boolean },
    signal: AbortSignal,
  ): Promise<BotAnswer<boolean>> {
    const body = { callback_query_id: id, text: this.line(text, MAX_ANSWER_CHARACTERS), show_alert: alert };
    return this.call('answerCallbackQuery', body, z.boolean(), signal);
  }

  private async call<Result>(
    method: string,
    body: object,
    schema: z.ZodType<Result>,
    signal: AbortSignal,
    timeoutMs = TIMEOUT_MS,
  ): Promise<BotAnswer<Result>> {
    const { apiUrl, token } = this.settings;
    const post = { url: `${apiUrl}/bot${token}/${method}`, json: JSON.stringify(body) };
    const judge = (reply: Reply): BotAnswer<Result> => {
      const said = parseReply(reply, z.object({ ok: z.literal(true), result: schema }));
      return said
        ? { outcome: 'done', result: said.result }
        : this.failure(judgeTelegram(reply), reply.status);
    };
    const answer = await within(this.timers, timeoutMs, signal, (limit) =>
      postJson({ ...post, signal: limit }, judge),
    );
    return answer.outcome === 'done' || answer.outcome === 'failed' ? answer : this.failure(answer);
  }

  private failure(attempt: Attempt, status?: number): BotFailure {
    if (attempt.outcome === 'limited')
      return { outcome: 'failed', reason: 'it is limiting requests', status, waitMs: attempt.waitMs };
    const reason = this.line(attempt.reason ?? 'its answer could not be read', MAX_REASON_CHARACTERS);
    return { outcome: 'failed', reason, status };
  }

  /** Masked before it is shortened, since half a secret would no longer be recognised. */
  private line(text: string, maxLength: number): string {
    const line = this.redactor.text(text).replace(/[\p{Cc}\s]+/gu, ' ');
    return (line.length <= maxLength ? line : `${line.slice(0, maxLength - 1)}…`).toWellFormed();
  }
}

/** With no `parse_mode`, nothing in the text is read as markup. An empty keyboard removes the buttons. */
function contentOf({ text, buttons }: BotMessage): object {
  const row = buttons.map((button) => ({ text: button.text, callback_data: button.data }));
  return {
    text,
    link_preview_options: { is_disabled: true },
    reply_markup: { inline_keyboard: row.length > 0 ? [row] : [] },
  };
}
