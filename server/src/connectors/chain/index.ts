export { faultOfEventFilter } from './event-filter.js';
export { faultOfEventSignature } from './event-signature.js';
export { faultOfToken } from './known-chains.js';
