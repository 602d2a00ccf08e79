import type { FieldMessage, Problem } from '@purser/shared-types';
import { NestedList, Text, Whole } from '../validation/index.js';

export class FieldMessageDto implements FieldMessage {
  @Text({ allowBlank: true, example: 'triggers[0].expr' }) path!: string;
  @Text({ optional: true, description: 'Stable, for programs to match on.' }) code?: string;
  @Text() message!: string;
}

export class ProblemDto implements Problem {
  @Text() title!: string;
  @Whole() status!: number;
  @Text({ description: 'Stable, for programs to match on.' }) code!: string;
  @Text({ description: 'What was wrong, and what to do.' }) detail!: string;
  @NestedList(FieldMessageDto, { optional: true }) errors?: FieldMessage[];
  @Text({ optional: true, description: 'On a conflict over a run or a fund move: the status that stands.' })
  current_status?: string;
}
