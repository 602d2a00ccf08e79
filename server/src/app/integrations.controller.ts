import { Controller, Get, Query } from '@nestjs/common';
import { type Integration, INTEGRATION_KINDS, type IntegrationKind, type Page } from '@purser/shared-types';
import { Channels } from '../connectors/messaging/index.js';
import { Accounts } from '../connectors/venues/index.js';
import { RequireRole } from '../platform/auth/index.js';
import { Settings } from '../platform/config/index.js';
import { Operation, PageOf, PageQuery, toPage } from '../platform/http/index.js';
import { Flag, OneOf, Text, TextList } from '../platform/validation/index.js';
import { listIntegrations } from './integrations.js';

class IntegrationDto implements Integration {
  @Text() id!: string;
  @OneOf(INTEGRATION_KINDS) kind!: IntegrationKind;
  @Text() name!: string;
  @Flag() configured!: boolean;
  @Text({ description: 'What is in use now, or what configuring it would give.' }) detail!: string;
  @TextList({ description: 'The variables to set. Empty once it is configured.' })
  missing_variables!: string[];
}

@Controller('v1/integrations')
export class IntegrationsController {
  constructor(
    private readonly settings: Settings,
    private readonly accounts: Accounts,
    private readonly channels: Channels,
  ) {}

  @Get()
  @RequireRole('viewer')
  @Operation({
    summary: 'List what is configured, and the variables that enable the rest',
    reply: PageOf(IntegrationDto),
  })
  listIntegrations(@Query() { limit, cursor }: PageQuery): Page<Integration> {
    const all = listIntegrations(this.settings, this.accounts.all, this.channels.list());
    return toPage(all.slice(all.findIndex(({ id }) => id === cursor) + 1), limit, ({ id }) => id);
  }
}
