export const INTEGRATION_KINDS = ['model', 'market_data', 'account', 'chain', 'channel'] as const;
export type IntegrationKind = (typeof INTEGRATION_KINDS)[number];

/** Something outside that Purser can be set up to use. It never holds a variable's value. */
export interface Integration {
  id: string;
  kind: IntegrationKind;
  name: string;
  configured: boolean;
  /** What is in use now, or what configuring it would give. */
  detail: string;
  /** The variables to set. Empty once it is configured. */
  missing_variables: string[];
}
