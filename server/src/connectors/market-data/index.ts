export * from './asset.js';
export * from './market-data.js';
