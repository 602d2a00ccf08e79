import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  CAPPED_KINDS,
  type DefinitionCaps,
  type Spending as Summary,
  type Spent,
} from '@purser/shared-types';
import { RequireRole } from '../../platform/auth/index.js';
import { Operation } from '../../platform/http/index.js';
import { Amount, NestedList, OneOf, Text } from '../../platform/validation/index.js';
import { Spending } from './spending.js';

class SpentDto implements Spent {
  @Amount() paper_usd!: string;
  @Amount() live_usd!: string;
}

class DefinitionSpentDto extends SpentDto {
  @OneOf(CAPPED_KINDS) kind!: DefinitionCaps['kind'];
  @Text() id!: string;
}

class SpendingDto extends SpentDto implements Summary {
  @NestedList(DefinitionSpentDto) definitions!: Summary['definitions'];
}

@Controller('v1/safety')
@ApiTags('Safety')
export class SpendingController {
  constructor(private readonly spending: Spending) {}

  @Get('spending')
  @RequireRole('viewer')
  @Operation({ summary: 'Show what is spent or reserved against the daily caps', reply: SpendingDto })
  getSpending(): Promise<Summary> {
    return this.spending.summary();
  }
}
