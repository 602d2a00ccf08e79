import type { Channel, JsonObject } from '@purser/shared-types';
import { type Found, readSchedule, type Schedule, without } from './read-schedule.js';
import { NUMBER, readTrade, toAmount } from './read-trade.js';
import { ASSET_WORD, isPlainlyAsset, symbolsIn, toSymbol } from './symbols.js';

/** The three workflows that the offline model can write. */
export type Automation = { channels: Channel[] } & (
  | { kind: 'alert'; symbol: string; direction: 'above' | 'below'; threshold: string }
  | { kind: 'brief'; symbols: string[]; schedule: Schedule }
  | { kind: 'buy'; args: JsonObject; schedule: Schedule }
);

const OPENING =
  /^(?:(?:hi|hey|please|(?:can|could|would|will) you|i (?:want|need)|i(?:'d| would) like|to)[, ]+)*(?:(?:create|build|make|draft|write|set up|add) (?:me )?(?:an? |my )?(?:new )?(?:workflow|automation)(?: that| which| to|:)? )?/i;
const CLOSING = /(?:,? (?:please|thanks|thank you))+[.!?]*$/i;
const CHANNEL_NAME = String.raw`(?:telegram|e-?mail|slack|discord|webhook|(?:in|the)[ _-]app)`;
const CHANNEL_PHRASE = new RegExp(
  String.raw`\b(?:(?:on|via|by|to|in|through|over|use) (?:my )?${CHANNEL_NAME}|in[ _-]app)(?:(?:,| and) (?:(?:on|via|by|to|in) )?${CHANNEL_NAME})*\b|^${CHANNEL_NAME}s?(?= me)|(?<=\ban? )${CHANNEL_NAME}\b`,
  'i',
);
const NOTICE = '(?:(?:price )?alert|message|notification)';
const TELL = String.raw`(?:(?:alerts?|notif(?:y|ies)|tells?|pings?|warns?|messages?|texts?|reminds?|lets?) me(?: know)?|notify|be (?:alerted|notified|told)|know|(?:sends?|gives?)(?: me)? an?(?: ${NOTICE})?|(?:(?:set up|set|create|add|make|get) )?(?:an? )?${NOTICE}|me):?`;
const BELOW = 'below|under|(?:less|lower) than|<|(?:drops|falls|dips|(?:goes|is) down) (?:to|past)';
const ABOVE = 'above|over|(?:more|higher|greater) than|exceeds|>|(?:rises|climbs|(?:goes|is) up) (?:to|past)';
const CROSSING = String.raw`(?:for )?(?:(?:when|whenever|if|once|as soon as) )?(?:the (?:price of )?)?(?<asset>${ASSET_WORD})(?:'s)?(?: stock)?(?: price)? (?:(?:is|goes|drops|falls|dips|rises|climbs|breaks|crosses|moves|gets|trades) (?:back )?)?(?:(?<below>${BELOW})|${ABOVE}) ?\$?(?<threshold>${NUMBER})(?: ?(?:usd|dollars|\$))?`;
const ALERTS = [
  new RegExp(`^${TELL} ${CROSSING}$`, 'i'),
  new RegExp(`^${CROSSING},? (?:then )?${TELL}$`, 'i'),
];
const BRIEF =
  /^(?:(?:sends?|gives?|gets?|writes?|posts?|schedule|create|set up|make) )?(?:me )?(?:an? |the |my )?(?:(?:morning|short|quick|crypto|markets?|news) )*(?:brief(?: me)?|briefing|summary|summari[sz]e|digest|recap|overview|update|report|news)(?: (?:(?:of|on|about|for) )?(?:the )?(?:crypto )?(?:markets?|news|crypto)| (?:of|on|about|for) (?<assets>[\w$]+(?:(?:,| and|, and) [\w$]+)*))?(?: and send it(?: to me)?)?$/i;
const RECURRING =
  /^(?:(?:set up|create|start|schedule|make) )?(?:an? )?(?:recurring |automatically )?(?:buys?|purchases?|invests?|put|dca|dollar[ -]cost average)(?: of|:)? /i;

const AGREEING = new Set('y yes yeah yep ok okay sure fine'.split(' '));
const EMPTY = new Set("please thanks just then instead do send it that that's is use".split(' '));

export function withoutCourtesies(text: string): string {
  return text.replace(OPENING, '').replace(CLOSING, '');
}

export function readChannels(text: string): Found<Channel[]> {
  const [phrase] = CHANNEL_PHRASE.exec(text) ?? [];
  const names: string[] = phrase?.toLowerCase().match(new RegExp(CHANNEL_NAME, 'g')) ?? [];
  const value = names.map((name) => (name.endsWith('app') ? 'in_app' : (name.replace('-', '') as Channel)));
  return { value: [...new Set(value)], rest: without(text, phrase ?? '') };
}

/** The channels that an answer to "shall I send it in the app instead?" chooses. None if it says anything else. */
export function readChannelChoice(text: string): Channel[] {
  const { value, rest } = readChannels(text);
  const words = rest
    .toLowerCase()
    .split(/[ ,.!]+/)
    .filter(Boolean);
  if (!words.every((word) => AGREEING.has(word) || EMPTY.has(word))) return [];
  return value.length === 0 && words.some((word) => AGREEING.has(word)) ? ['in_app'] : value;
}

/** Every word must be accounted for, so that no condition is dropped in silence. */
export function readAutomation(text: string): Automation | undefined {
  const { value: channels, rest } = readChannels(withoutCourtesies(text));
  const alert = ALERTS.map((form) => form.exec(rest)?.groups).find((groups) => groups !== undefined);
  if (alert) {
    const [symbol, threshold] = [toSymbol(alert.asset ?? ''), toAmount(alert.threshold ?? '')];
    const direction = alert.below === undefined ? 'above' : 'below';
    return symbol && threshold ? { kind: 'alert', symbol, direction, threshold, channels } : undefined;
  }

  const found = readSchedule(rest);
  if (!found) return undefined;
  const schedule = found.value;
  const brief = BRIEF.exec(found.rest);
  if (brief) {
    const topics = brief.groups?.assets?.split(/, and |, | and /i) ?? [];
    const symbols = symbolsIn(topics.join(', '));
    return topics.every(isPlainlyAsset) ? { kind: 'brief', symbols, schedule, channels } : undefined;
  }
  const trade = readTrade(found.rest.replace(RECURRING, 'buy ').replace(/ into /i, ' of '));
  return trade.kind === 'trade' && trade.tool === 'buy_token'
    ? { kind: 'buy', args: trade.args, schedule, channels }
    : undefined;
}
