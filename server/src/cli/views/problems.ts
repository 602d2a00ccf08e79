import type { FieldMessage } from '@purser/shared-types';
import { describeField } from '../../platform/errors/index.js';
import { oneLine } from '../terminal/clean.js';

export function problemView(problem: FieldMessage): string {
  return oneLine(describeField(problem) + (problem.code === undefined ? '' : ` [${problem.code}]`));
}
