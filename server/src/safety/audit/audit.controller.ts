import { Controller, Get, Query } from '@nestjs/common';
import type { AuditEntry, AuditVerification, Page } from '@purser/shared-types';
import { RequireRole } from '../../platform/auth/index.js';
import { Operation, PageOf } from '../../platform/http/index.js';
import { AuditEntryDto, AuditQuery, AuditVerificationDto } from './audit.dto.js';
import { Audit } from './audit.js';

@Controller('v1/audit')
export class AuditController {
  constructor(private readonly audit: Audit) {}

  @Get()
  @RequireRole('viewer')
  @Operation({ summary: 'List audit entries, oldest first', reply: PageOf(AuditEntryDto) })
  listAuditEntries(@Query() query: AuditQuery): Promise<Page<AuditEntry>> {
    return this.audit.list(query);
  }

  @Get('verify')
  @RequireRole('viewer')
  @Operation({ summary: 'Check the hash chain', reply: AuditVerificationDto })
  verifyAudit(): Promise<AuditVerification> {
    return this.audit.verify();
  }
}
