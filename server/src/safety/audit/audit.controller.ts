import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import type { AuditEntry, AuditVerification, Page } from '@purser/shared-types';
import type { Response } from 'express';
import { RequireRole } from '../../platform/auth/index.js';
import { Operation, PageOf } from '../../platform/http/index.js';
import { sendCsv } from './audit-csv.js';
import { AuditEntryDto, AuditFilter, AuditQuery, AuditVerificationDto } from './audit.dto.js';
import { Audit } from './audit.js';

@Controller('v1/audit')
export class AuditController {
  constructor(private readonly audit: Audit) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List audit entries, by default oldest first', reply: PageOf(AuditEntryDto) })
  listAuditEntries(@Query() query: AuditQuery): Promise<Page<AuditEntry>> {
    return this.audit.list(query);
  }

  @Get('export')
  @RequireRole('viewer')
  @Operation({
    summary: 'Download audit entries as CSV',
    description: 'A cell that a spreadsheet would run as a formula has an apostrophe put before it.',
  })
  @ApiResponse({
    status: 200,
    description: 'The file.',
    content: { 'text/csv': { schema: { type: 'string' } } },
  })
  exportAudit(@Query() filter: AuditFilter, @Res() response: Response): Promise<void> {
    return sendCsv(response, this.audit.each(filter));
  }

  @Get('verify')
  @RequireRole('viewer')
  @Operation({ summary: 'Check the hash chain', reply: AuditVerificationDto })
  verifyAudit(): Promise<AuditVerification> {
    return this.audit.verify();
  }
}
