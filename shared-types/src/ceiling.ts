import type { RiskTier } from './common.js';
import type { TriggerSource } from './runs.js';

/** Only a person can start a run at tier 4. Every source that is not known to be one is treated as unattended. */
export function sourceCeiling(source: TriggerSource, autonomous: boolean): RiskTier {
  if (source === 'manual') return 4;
  return autonomous ? 3 : 2;
}
