import { PurserError } from '../../platform/errors/index.js';
import { compile, type Expression } from './expressions/expression.js';
import { parseTemplate } from './expressions/template.js';
import { type DraftStep, templatesOf } from './step-needs.js';

/** One field of a step: the paths that its expressions read, or why they cannot be parsed. */
export interface Reading {
  field: string;
  paths: string[][];
  fault?: string;
}

/** A condition is an expression already, but many write it inside `{{ }}` all the same. */
export function compileCondition(source: string): Expression {
  return compile(/^\s*\{\{((?:(?!\{\{).)*)\}\}\s*$/s.exec(source)?.[1] ?? source);
}

export function readingsOf(step: DraftStep): Reading[] {
  if (step.kind === 'condition') {
    const source = step.if;
    return source === undefined ? [] : [read('if', () => [compileCondition(source)])];
  }
  return templatesOf(step).map(({ field, text }) => read(field, () => parseTemplate(text)));
}

function read(field: string, parse: () => (string | Expression)[]): Reading {
  try {
    return { field, paths: parse().flatMap((part) => (typeof part === 'string' ? [] : part.paths)) };
  } catch (error) {
    if (!(error instanceof PurserError)) throw error;
    return { field, paths: [], fault: error.message };
  }
}
