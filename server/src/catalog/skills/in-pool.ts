import picomatch from 'picomatch';
import { aliasesOf, canonicalSkillId } from './skill.js';

/** Leaves out `(`, `+` and `|`, which picomatch would hand to the regular expression as they are. */
const GLOB = /^!?[\w.*?{},[\]-]{1,200}$/;
const WAYS_PER_STAR = 16;
const MAX_WAYS = 2 ** 17;

/**
 * Whether the globs admit a skill. No globs admit all, and one that starts with `!` takes skills out.
 * A glob that `globFault` refuses never widens the pool: it admits nothing, or takes out everything.
 */
export function inPool(id: string, globs: string[]): boolean {
  const canonical = canonicalSkillId(id);
  const names = [canonical, ...aliasesOf(canonical)];
  const matches = (glob: string): boolean =>
    names.some((name) => picomatch.isMatch(name, glob, { nocase: true }));

  const admitting = globs.filter((glob) => !glob.startsWith('!'));
  const excluding = globs.filter((glob) => glob.startsWith('!'));
  if (excluding.some((glob) => globFault(glob) !== undefined || matches(glob.slice(1)))) return false;
  return admitting.length === 0 || admitting.some((glob) => globFault(glob) === undefined && matches(glob));
}

/** Says what is wrong with a glob over skill ids, or nothing. */
export function globFault(glob: string): string | undefined {
  if (!GLOB.test(glob)) {
    return 'Must be a skill id or a glob of up to 200 characters, such as "analysis.*" or "market.{spot,perps}".';
  }
  // Matching backtracks through every combination of stars and alternatives.
  const count = (character: string): number => glob.split(character).length - 1;
  const ways = WAYS_PER_STAR ** count('*') * (count(',') + 1) ** count('{');
  return ways > MAX_WAYS ? 'Has too many wildcards. Split it into simpler globs.' : undefined;
}
