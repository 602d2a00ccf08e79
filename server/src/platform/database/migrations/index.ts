import { Foundation1798156800000 } from './1798156800000-foundation.js';

/** Oldest first. A released migration is never edited: add another. */
export const MIGRATIONS = [Foundation1798156800000];
