import { z } from 'zod';

export const symbolParameter = z
  .string()
  .trim()
  .min(1)
  .max(110)
  .describe('A symbol (ETH, AAPL, EUR), a name (bitcoin), or an id from search_tokens (crypto:uniswap).');
