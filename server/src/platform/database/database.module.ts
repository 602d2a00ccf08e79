import { Global, Module } from '@nestjs/common';
import { Settings } from '../config/index.js';
import { Database } from './database.js';

@Global()
@Module({
  providers: [
    { provide: Database, inject: [Settings], useFactory: ({ dataDir }: Settings) => Database.open(dataDir) },
  ],
  exports: [Database],
})
export class DatabaseModule {}
