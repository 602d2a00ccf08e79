import { bootApp } from '../../test/boot-app.js';
import { serveOnLoopback } from '../../test/loopback.js';

const missingById = (items) => Object.fromEntries(items.map((item) => [item.id, item.missing_variables]));

describe('the integrations', () => {
  it('name the variables that enable each thing, with no settings', async () => {
    const { api } = await bootApp();

    const { items } = (await api.get('/v1/integrations')).body;

    expect(missingById(items)).toEqual({
      model: ['PURSER_MODEL', 'OPENAI_API_KEY'],
      market_data: ['PURSER_MARKET_DATA'],
      coingecko: ['COINGECKO_API_KEY'],
      'account:paper': [],
      'account:hyperliquid': ['HYPERLIQUID_PRIVATE_KEY'],
      'account:evm': ['EVM_PRIVATE_KEY', 'EVM_BASE_RPC_URL'],
      'chain:ethereum': ['EVM_ETHEREUM_RPC_URL'],
      'chain:base': ['EVM_BASE_RPC_URL'],
      'chain:arbitrum': ['EVM_ARBITRUM_RPC_URL'],
      ...missingById((await api.get('/v1/channels')).body.items),
    });
    expect(items.filter(({ configured }) => configured)).toMatchObject([{ id: 'account:paper' }]);
  });

  it('show what is configured, and no secret or address', async () => {
    const url = await serveOnLoopback((_request, response) => response.end());
    const variables = {
      PURSER_MODEL: 'small-model',
      OPENAI_BASE_URL: url,
      OPENAI_API_KEY: 'hush-model',
      COINGECKO_API_KEY: 'hush-prices',
      EVM_BASE_RPC_URL: `${url}/hush`,
      EVM_MY_CHAIN_RPC_URL: `${url}/hush`,
      SLACK_WEBHOOK_URL: `${url}/hush`,
      WEBHOOK_URL: `${url}/hush`,
    };

    const { items } = (await (await bootApp({ variables })).api.get('/v1/integrations')).body;

    expect(items.filter(({ configured }) => configured).map(({ id }) => id)).toEqual([
      'model',
      'market_data',
      'coingecko',
      'account:paper',
      'chain:base',
      'chain:my-chain',
      'slack',
    ]);
    expect(missingById(items)).toMatchObject({ model: [], webhook: ['WEBHOOK_SECRET'] });
    expect(items[0].detail).toContain('small-model');
    expect(JSON.stringify(items)).not.toMatch(/hush|127\.0\.0\.1/);
  });

  it('keep their order across pages', async () => {
    const { api } = await bootApp();

    const first = (await api.get('/v1/integrations?limit=4')).body;
    const rest = (await api.get(`/v1/integrations?cursor=${first.next_cursor}`)).body;

    expect(first.items).toHaveLength(4);
    expect([...first.items, ...rest.items]).toEqual((await api.get('/v1/integrations')).body.items);
  });
});
