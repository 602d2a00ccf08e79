import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { AddressBookEntry, Page, SafetyPolicy } from '@purser/shared-types';
import { type Caller, RequireRole, SignedIn } from '../../platform/auth/index.js';
import { Operation, pageInMemory, PageOf, PageQuery } from '../../platform/http/index.js';
import { AddressBook } from './address-book.js';
import { AddressBookEntryDto, AddressInputDto, PolicyInputDto, SafetyPolicyDto } from './policy.dto.js';
import { Policy } from './policy.js';

@Controller('v1/safety')
@ApiTags('Safety')
export class PolicyController {
  constructor(
    private readonly policy: Policy,
    private readonly book: AddressBook,
  ) {}

  @Get('policy')
  @RequireRole('viewer')
  @Operation({ summary: 'Show the limits on fund moves', reply: SafetyPolicyDto })
  getPolicy(): Promise<SafetyPolicy> {
    return this.policy.get();
  }

  @Put('policy')
  @RequireRole('admin')
  @Operation({
    summary: 'Change the limits, for moves that wait as well as for new ones',
    description: 'A field that is left out keeps its value. Null lifts a limit.',
    reply: SafetyPolicyDto,
  })
  changePolicy(@Body() input: PolicyInputDto, @SignedIn() { actor }: Caller): Promise<SafetyPolicy> {
    return this.policy.change(input, actor);
  }

  @Get('addresses')
  @RequireRole('viewer')
  @Operation({ summary: 'List the address book', reply: PageOf(AddressBookEntryDto) })
  async listAddresses(@Query() query: PageQuery): Promise<Page<AddressBookEntry>> {
    return pageInMemory(await this.book.list(), query, ({ id }) => id);
  }

  @Post('addresses')
  @RequireRole('admin')
  @Operation({
    summary: 'Allow transfers to an address on one chain',
    reply: AddressBookEntryDto,
    status: 201,
  })
  addAddress(@Body() input: AddressInputDto, @SignedIn() { actor }: Caller): Promise<AddressBookEntry> {
    return this.book.add(input, actor);
  }

  @Delete('addresses/:id')
  @RequireRole('admin')
  @Operation({
    summary: 'Remove an address. A move to it that has not been sent is refused',
    reply: AddressBookEntryDto,
  })
  removeAddress(@Param('id') id: string, @SignedIn() { actor }: Caller): Promise<AddressBookEntry> {
    return this.book.remove(id, actor);
  }
}
