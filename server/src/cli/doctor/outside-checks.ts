import type {
  HyperliquidSettings,
  MarketDataSettings,
  ModelSettings,
  Settings,
} from '../../platform/config/index.js';
import { whyUnreachable } from '../connection/api.js';
import { failure, type Finding, ok, warning } from './finding.js';

interface Probe {
  check: string;
  url: string;
  headers: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
  /** The settings to look at when it fails. */
  variables: string;
}

const TIMEOUT_MS = 10_000;
/** In the form that the market-data connector sends, so that a service treats both alike. */
const USER_AGENT = 'Mozilla/5.0 (compatible; purser)';

/** One free, read-only request to each service that is configured. Demo mode has none. */
export function checkOutside(
  { model, marketData, hyperliquid }: Settings,
  interrupted: AbortSignal,
): Promise<Finding[]> {
  const probes = [
    ...(model ? [modelProbe(model)] : []),
    ...(marketData.source === 'live' ? marketProbes(marketData) : []),
    ...(hyperliquid ? [hyperliquidProbe(hyperliquid)] : []),
  ];
  return Promise.all(probes.map((probe) => send(probe, interrupted)));
}

function modelProbe({ baseUrl, apiKey }: ModelSettings): Probe {
  return {
    check: 'Model',
    url: `${baseUrl}/models`,
    headers: apiKey === undefined ? {} : { Authorization: `Bearer ${apiKey}` },
    variables: 'OPENAI_BASE_URL and OPENAI_API_KEY',
  };
}

function hyperliquidProbe({ network, apiUrl }: HyperliquidSettings): Probe {
  return {
    check: `Hyperliquid ${network}`,
    url: `${apiUrl}/info`,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ type: 'allMids' }),
    variables: 'HYPERLIQUID_API_URL',
  };
}

function marketProbes({
  coingeckoUrl,
  coingeckoApiKey,
  yahooUrl,
  frankfurterUrl,
}: MarketDataSettings): Probe[] {
  const keyHeader = coingeckoUrl.includes('pro-api') ? 'x-cg-pro-api-key' : 'x-cg-demo-api-key';
  return [
    {
      check: 'Crypto prices',
      url: `${coingeckoUrl}/ping`,
      headers: coingeckoApiKey === undefined ? {} : { [keyHeader]: coingeckoApiKey },
      variables: 'COINGECKO_API_URL and COINGECKO_API_KEY',
    },
    {
      check: 'Stock prices',
      url: `${yahooUrl}/v8/finance/chart/SPY?range=1d&interval=1d`,
      headers: {},
      variables: 'YAHOO_FINANCE_API_URL',
    },
    {
      check: 'Exchange rates',
      url: `${frankfurterUrl}/v2/rate/EUR/USD`,
      headers: {},
      variables: 'FRANKFURTER_API_URL',
    },
  ];
}

/** A finding names only the host: the rest of a URL, or a reply, may hold a key. */
async function send(
  { check, url, headers, body, variables }: Probe,
  interrupted: AbortSignal,
): Promise<Finding> {
  const { host } = new URL(url);
  const signal = AbortSignal.any([interrupted, AbortSignal.timeout(TIMEOUT_MS)]);
  try {
    const response = await fetch(url, {
      method: body === undefined ? 'GET' : 'POST',
      body,
      headers: { 'User-Agent': USER_AGENT, ...headers },
      redirect: 'manual',
      signal,
    });
    await response.body?.cancel();
    if (response.ok) return ok(check, `${host} answers`);
    const detail = `${host} answers HTTP ${response.status}.`;
    if (response.status === 429) return warning(check, detail, 'It is limiting requests. Try again later.');
    // Some working servers have no such route.
    return (response.status === 404 ? warning : failure)(check, detail, `Check ${variables}.`);
  } catch (error) {
    interrupted.throwIfAborted();
    const reason = whyUnreachable(error).replaceAll(url, host);
    return failure(check, `${host} does not answer (${reason}).`, `Check the network, and ${variables}.`);
  }
}
