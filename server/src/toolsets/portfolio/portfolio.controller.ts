import { Controller, Get } from '@nestjs/common';
import type { Portfolio } from '@purser/shared-types';
import { Accounts } from '../../connectors/venues/index.js';
import { RequireRole } from '../../platform/auth/index.js';
import { Operation } from '../../platform/http/index.js';
import { PortfolioDto } from './portfolio.dto.js';
import { valuePortfolio } from './value-portfolio.js';

@Controller('v1/portfolio')
export class PortfolioController {
  constructor(private readonly accounts: Accounts) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: "Value every account's holdings and positions", reply: PortfolioDto })
  getPortfolio(): Promise<Portfolio> {
    return valuePortfolio(this.accounts.all);
  }
}
