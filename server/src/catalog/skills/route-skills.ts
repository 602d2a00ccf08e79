import type { AssetClass } from '../../connectors/market-data/index.js';
import { assetClassesIn } from './asset-classes.js';
import type { Skill } from './skill.js';
import { tellingWordsOf, wordsOf } from './words.js';

export interface RoutingRequest {
  text: string;
  stage?: string;
  /** The tools that the agent already has. */
  toolNames: string[];
}

export const CATALOG_SIZE = 8;

/** The question in a long message is at one of its ends. What lies between is pasted, and matches anything. */
const CHARACTERS_READ_AT_EACH_END = 10_000;
const POINTS = { keyword: 4, nameWord: 3, descriptionWord: 1, stage: 2, assetClass: 2, tools: 2 };

interface Signals {
  words: Set<string>;
  /** The words in order, each between spaces. */
  sentence: string;
  stages: string[];
  assetClasses: AssetClass[];
  toolNames: Set<string>;
}

interface Match {
  skill: Skill;
  /** The words of the request that the skill matched. */
  words: Set<string>;
  score: number;
}

/**
 * The short catalog, best first. Skills that match nothing fill the places left over, so that a request in
 * another language, or with no text, still leaves the model something to choose from.
 */
export function routeSkills(skills: Skill[], request: RoutingRequest): Skill[] {
  const signals = signalsOf(request);
  const matches = skills.map((skill) => matchOf(skill, signals));
  const builtIns = matches.filter(({ skill }) => skill.source === 'built_in');
  return matches
    .map((match) => yieldToBuiltIns(match, builtIns))
    .sort(bestFirst)
    .slice(0, CATALOG_SIZE)
    .map(({ skill }) => skill);
}

function signalsOf({ text, stage, toolNames }: RoutingRequest): Signals {
  const end = CHARACTERS_READ_AT_EACH_END;
  const read = text.length > 2 * end ? `${text.slice(0, end)} ${text.slice(-end)}` : text;
  const words = wordsOf(read);
  return {
    words: new Set(words),
    sentence: ` ${words.join(' ')} `,
    stages: stage === undefined ? [] : [stage.toLowerCase()],
    assetClasses: assetClassesIn(read),
    toolNames: new Set(toolNames),
  };
}

function matchOf(skill: Skill, signals: Signals): Match {
  const found = [...termsOf(skill)].filter(([term]) => mentions(signals, term));
  const toolsHeld = skill.toolNames.filter((name) => signals.toolNames.has(name));
  const score =
    found.reduce((sum, [, points]) => sum + points, 0) +
    POINTS.stage * agreement(skill.routing.stages, signals.stages) +
    POINTS.assetClass * agreement(skill.routing.assetClasses, signals.assetClasses) +
    POINTS.tools * (toolsHeld.length / Math.max(skill.toolNames.length, 1));
  return { skill, words: new Set(found.flatMap(([term]) => term.split(' '))), score };
}

/** The words and phrases that a skill answers to, each with its points. */
function termsOf({ name, description, routing }: Skill): Map<string, number> {
  if (routing.keywords.length > 0) {
    return new Map(routing.keywords.map((keyword) => [wordsOf(keyword).join(' '), POINTS.keyword]));
  }
  return new Map([
    ...tellingWordsOf(description).map((word) => [word, POINTS.descriptionWord] as const),
    ...tellingWordsOf(name).map((word) => [word, POINTS.nameWord] as const),
  ]);
}

function mentions({ words, sentence }: Signals, term: string): boolean {
  return term.split(' ').every((word) => words.has(word)) && sentence.includes(` ${term} `);
}

/** 1 if the lists share an item, -1 if they do not, and 0 if either says nothing. */
function agreement(declared: string[], present: string[]): number {
  if (declared.length === 0 || present.length === 0) return 0;
  return declared.some((item) => present.includes(item)) ? 1 : -1;
}

/** Two skills are for the same job when the built-in matched at least half of the words that the other did. */
function yieldToBuiltIns(match: Match, builtIns: Match[]): Match {
  if (match.skill.source === 'built_in' || match.words.size === 0) return match;
  const rivals = builtIns.filter(
    (builtIn) => [...builtIn.words].filter((word) => match.words.has(word)).length * 2 >= match.words.size,
  );
  return { ...match, score: Math.min(match.score, ...rivals.map(({ score }) => score)) };
}

/** What was asked comes before the circumstances: no stage, asset class or tool outweighs a matched word. */
function bestFirst(a: Match, b: Match): number {
  return (
    Math.sign(b.words.size) - Math.sign(a.words.size) ||
    b.score - a.score ||
    Number(b.skill.source === 'built_in') - Number(a.skill.source === 'built_in') ||
    b.skill.priority - a.skill.priority ||
    (a.skill.id < b.skill.id ? -1 : 1)
  );
}
