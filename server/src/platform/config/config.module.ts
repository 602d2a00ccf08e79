import { type DynamicModule, Module } from '@nestjs/common';
import { Redactor } from './redactor.js';
import { Settings } from './settings.js';

@Module({})
export class ConfigModule {
  static with(settings: Settings): DynamicModule {
    return {
      module: ConfigModule,
      global: true,
      providers: [{ provide: Settings, useValue: settings }, Redactor],
      exports: [Settings, Redactor],
    };
  }
}
