import type { JsonObject } from '@purser/shared-types';
import { type Document, parseDocument } from 'yaml';
import { isJsonObject } from '../../platform/validation/index.js';
import { invalidSkill } from './skill.js';

export interface SkillText {
  frontmatter: JsonObject;
  body: string;
  warnings: string[];
}

const MAX_FRONTMATTER_CHARACTERS = 16_000;
const FENCE = /^-{3,}\s*$/;
/** A top-level key with text on its own line, and the indented lines that continue that text. */
const TEXT_ENTRY = /^(?!metadata:)([\w-]+):[ \t]+([^\s|>].*(?:\n[ \t]+(?![a-z_]+:)\S.*)*)/gim;

/** Takes text whose lines end in `\n`. The first closing fence ends the frontmatter. */
export function splitFrontmatter(text: string): SkillText {
  const lines = text.split('\n');
  const opening = lines.findIndex((line) => line.trim() !== '');
  if (!FENCE.test(lines[opening]?.trim() ?? '')) {
    throw invalidSkill('No frontmatter. Start the file with a line "---", a name, a description and "---".');
  }
  const closing = lines.findIndex((line, index) => index > opening && FENCE.test(line));
  if (closing === -1) throw invalidSkill('The frontmatter never ends. Close it with a line "---".');

  // Text copied from a web page has no-break spaces, which YAML would read as part of a key.
  const yaml = lines
    .slice(opening + 1, closing)
    .join('\n')
    .replaceAll('\u00A0', ' ');
  if (yaml.length > MAX_FRONTMATTER_CHARACTERS) {
    throw invalidSkill(`The frontmatter is over ${MAX_FRONTMATTER_CHARACTERS} characters. Shorten it.`);
  }
  const body = lines.slice(closing + 1).join('\n');
  return { ...readYaml(yaml, opening + 1), body: body.trim() };
}

function readYaml(written: string, linesAbove: number): Omit<SkillText, 'body'> {
  const warnings: string[] = [];
  const quoteIfBroken = (entry: string, key: string, value: string): string => {
    if (parse(entry).errors.length === 0) return entry;
    warnings.push(`The value of "${key}" is not valid YAML, and was read as plain text. Put it in quotes.`);
    const parts = value.split('\n').map((part) => part.trim());
    return `${key}: ${JSON.stringify(parts.join(' '))}${'\n'.repeat(parts.length - 1)}`;
  };
  const yaml = parse(written).errors.length === 0 ? written : written.replace(TEXT_ENTRY, quoteIfBroken);

  const document = parse(yaml);
  const [error] = document.errors;
  if (error) {
    const line = linesAbove + yaml.slice(0, error.pos[0]).split('\n').length;
    throw invalidSkill(`Invalid YAML at line ${line}: ${error.message}.`);
  }
  const frontmatter: unknown = document.toJS() ?? {};
  if (!isJsonObject(frontmatter)) {
    throw invalidSkill('The frontmatter must be lines of "key: value", with a space after each colon.');
  }
  return { frontmatter, warnings };
}

/** Every scalar but null stays text, so that an id of `1.10` or a keyword of `007` is read as written. */
function parse(yaml: string): Document {
  return parseDocument(yaml, {
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  });
}
