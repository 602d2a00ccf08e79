import type { Channel, JsonObject } from '@purser/shared-types';
import { type Found, readSchedule, type Schedule, without } from './read-schedule.js';
import { NUMBER, readTrade, toAmount } from './read-trade.js';
import { ASSET_WORD, symbolsIn, toSymbol } from './symbols.js';

/** The three workflows that the offline model can write. */
export type Automation = { channels: Channel[] } & (
  | { kind: 'alert'; symbol: string; direction: 'above' | 'below'; threshold: string }
  | { kind: 'brief'; symbols: string[]; schedule: Schedule }
  | { kind: 'buy'; args: JsonObject; schedule: Schedule }
);

const OPENING =
  /^(?:(?:please|can you|could you|i want|i(?:'d| would) like|to)[, ]+)*(?:(?:create|build|make|draft|write|set up|add) (?:me )?(?:an? |my )?(?:new )?(?:workflow|automation)(?: that| which| to|:)? )?/i;
const CHANNEL_NAME = String.raw`(?:telegram|e-?mail|slack|discord|webhook|(?:in|the)[ _-]app)`;
const CHANNEL_PHRASE = new RegExp(
  String.raw`\b(?:(?:on|via|by|to|in|through|over|use) (?:my )?${CHANNEL_NAME}|in[ _-]app)(?:(?:,| and) (?:(?:on|via|by|to|in) )?${CHANNEL_NAME})*\b|^e-?mails?(?= me)`,
  'i',
);
const TELL = String.raw`(?:(?:alerts?|notif(?:y|ies)|tells?|pings?|warns?|messages?|texts?|lets?) me(?: know)?|sends? me an? (?:alert|message|notification)|(?:(?:set up|set|create|add) )?(?:an? )?(?:price )?alert|me)`;
const CROSSING = String.raw`(?:(?:when|whenever|if|once|for) )?(?:the price of )?(?<asset>${ASSET_WORD})(?:'s)?(?: price)? (?:(?:is|goes|drops|falls|dips|rises|climbs|breaks|crosses|moves|gets|trades) )?(?<direction>below|under|above|over) \$?(?<threshold>${NUMBER})(?: ?(?:usd|dollars))?`;
const ALERTS = [new RegExp(`^${TELL} ${CROSSING}$`, 'i'), new RegExp(`^${CROSSING},? ${TELL}$`, 'i')];
const BRIEF =
  /^(?:(?:sends?|gives?|writes?|posts?|schedule|create|set up|make) )?(?:me )?(?:an? |the |my )?(?:(?:morning|short|crypto|markets?|news) )*(?:brief|briefing|summary|digest|recap|overview|update|report)(?: (?:of|on|about|for) (?:the (?:crypto )?markets?|(?<assets>[\w$]+(?:(?:,| and|, and) [\w$]+)*)))?(?: and send it(?: to me)?)?$/i;
const RECURRING = /^(?:(?:set up|create|start) an? )?(?:recurring )?(?:buys?|dca)(?: of)? /i;

export function readChannels(text: string): Found<Channel[]> {
  const [phrase] = CHANNEL_PHRASE.exec(text) ?? [];
  const names: string[] = phrase?.toLowerCase().match(new RegExp(CHANNEL_NAME, 'g')) ?? [];
  const value = names.map((name) => (name.endsWith('app') ? 'in_app' : (name.replace('-', '') as Channel)));
  return { value: [...new Set(value)], rest: without(text, phrase ?? '') };
}

/** Every word must be accounted for, so that no condition is dropped in silence. */
export function readAutomation(text: string): Automation | undefined {
  const { value: channels, rest } = readChannels(text.replace(OPENING, ''));
  const alert = ALERTS.map((form) => form.exec(rest)?.groups).find((groups) => groups !== undefined);
  if (alert) {
    const [symbol, threshold] = [toSymbol(alert.asset ?? ''), toAmount(alert.threshold ?? '')];
    const direction = /below|under/i.test(alert.direction ?? '') ? 'below' : 'above';
    return symbol && threshold ? { kind: 'alert', symbol, direction, threshold, channels } : undefined;
  }

  const found = readSchedule(rest);
  if (!found) return undefined;
  const schedule = found.value;
  const brief = BRIEF.exec(found.rest);
  if (brief) return { kind: 'brief', symbols: symbolsIn(brief.groups?.assets ?? ''), schedule, channels };
  const trade = readTrade(found.rest.replace(RECURRING, 'buy ').replace(/ into /i, ' of '));
  return trade.kind === 'trade' && trade.tool === 'buy_token'
    ? { kind: 'buy', args: trade.args, schedule, channels }
    : undefined;
}
