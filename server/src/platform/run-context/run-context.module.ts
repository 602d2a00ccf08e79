import { Global, Module } from '@nestjs/common';
import { RunContext } from './run-context.js';

@Global()
@Module({ providers: [RunContext], exports: [RunContext] })
export class RunContextModule {}
