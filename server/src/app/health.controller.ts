import { Controller, Get, type OnModuleDestroy } from '@nestjs/common';
import { Public } from '../platform/auth/index.js';
import { Database } from '../platform/database/index.js';
import { PurserError } from '../platform/errors/index.js';
import { Operation } from '../platform/http/index.js';
import { OneOf } from '../platform/validation/index.js';

class HealthDto {
  @OneOf(['ok']) status: string = 'ok';
}

@Controller()
export class HealthController implements OnModuleDestroy {
  private stopping = false;

  constructor(private readonly db: Database) {}

  @Get('healthz')
  @Public()
  @Operation({ summary: 'Whether the process is alive', reply: HealthDto })
  checkHealth(): HealthDto {
    return new HealthDto();
  }

  @Get('readyz')
  @Public()
  @Operation({
    summary: 'Whether it can take work. 503 while it stops, or without its database',
    reply: HealthDto,
  })
  async checkReadiness(): Promise<HealthDto> {
    if (this.stopping) throw new PurserError('unavailable', 'not_ready', 'The server is stopping.');
    await this.db.read.query('SELECT 1 FROM migrations').catch((cause: unknown) => {
      throw new PurserError('unavailable', 'not_ready', 'The database does not answer.', { cause });
    });
    return new HealthDto();
  }

  onModuleDestroy(): void {
    this.stopping = true;
  }
}
