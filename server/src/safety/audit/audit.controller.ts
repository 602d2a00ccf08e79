import { Controller, Get, Query, Res } from '@nestjs/common';
import type { AuditEntry, AuditVerification, Page } from '@purser/shared-types';
import type { Response } from 'express';
import { RequireRole } from '../../platform/auth/index.js';
import { CsvDownload, sendCsv } from '../../platform/csv/index.js';
import { Operation, PageOf } from '../../platform/http/index.js';
import { AUDIT_CSV } from './audit-csv.js';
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
  @CsvDownload('Download audit entries as CSV')
  exportAudit(@Query() filter: AuditFilter, @Res() response: Response): Promise<void> {
    return sendCsv(response, AUDIT_CSV, this.audit.each(filter));
  }

  @Get('verify')
  @RequireRole('viewer')
  @Operation({ summary: 'Check the hash chain', reply: AuditVerificationDto })
  verifyAudit(): Promise<AuditVerification> {
    return this.audit.verify();
  }
}
