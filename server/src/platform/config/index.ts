export * from './admin-token-file.js';
export { rpcVariableOf } from './chain-settings.js';
export * from './config.module.js';
export { Environment } from './environment.dto.js';
export type { HyperliquidSettings } from './hyperliquid-settings.js';
export * from './load-settings.js';
export * from './redactor.js';
export * from './settings.js';
export * from './version.js';
