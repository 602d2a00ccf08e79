import { distance } from 'fastest-levenshtein';

const MAX_COMPARED_LENGTH = 100;

/** The candidate that `name` most resembles, ignoring letter case and separators. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = simplify(name);
  const score = (candidate: string): number => {
    const known = simplify(candidate);
    return distance(typed, known) / Math.max(typed.length, known.length) - (known.includes(typed) ? 0.5 : 0);
  };
  return [...candidates].sort((a, b) => score(a) - score(b))[0];
}

function simplify(name: string): string {
  return name.slice(0, MAX_COMPARED_LENGTH).toLowerCase().replace(/[-_ ]/g, '');
}
