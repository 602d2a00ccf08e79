export type * from './intent.js';
