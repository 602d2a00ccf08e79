import { type Answer, fakeEndpoint } from './fake-endpoint.js';

export const BOT_TOKEN = '123456789:AAFakeKeyOfTheTestsOnly_0123456789-x';

export function telegramRefusal(status: number, description: string, parameters?: object): Answer {
  return { status, body: { ok: false, error_code: status, description, parameters } };
}

export function telegramRateLimit(seconds: number): Answer {
  return telegramRefusal(429, `Too Many Requests: retry after ${seconds}`, { retry_after: seconds });
}

/** The Bot API's `sendMessage`, for one bot and one chat. `texts` holds what the chat received. */
export async function fakeTelegram(chatId = '4242') {
  const texts: string[] = [];
  const endpoint = await fakeEndpoint(({ url, body }) => {
    const [, token, method] = /^\/bot([^/]+)\/(\w+)$/.exec(url.pathname) ?? [];
    if (token !== BOT_TOKEN) return telegramRefusal(401, 'Unauthorized');
    if (method !== 'sendMessage') return telegramRefusal(404, 'Not Found');

    const { chat_id, text = '', parse_mode } = JSON.parse(body);
    const refuse = (why: string) => telegramRefusal(400, `Bad Request: ${why}`);
    if (String(chat_id) !== chatId) return refuse('chat not found');
    if (!text.isWellFormed()) return refuse('text must be encoded in UTF-8');
    if (text.trim() === '') return refuse('message text is empty');
    if (text.length > 4096) return refuse('message is too long');
    if (parse_mode && /[<&_*[.]/.test(text)) return refuse("can't parse entities");
    return { status: 200, body: { ok: true, result: { message_id: texts.push(text), text } } };
  });
  const variables = {
    TELEGRAM_API_URL: endpoint.url,
    TELEGRAM_BOT_TOKEN: BOT_TOKEN,
    TELEGRAM_CHAT_ID: chatId,
  };
  return { ...endpoint, variables, texts };
}
