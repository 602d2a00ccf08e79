import { Module } from '@nestjs/common';
import { Clock } from '../../platform/clock/index.js';
import { Redactor, Settings } from '../../platform/config/index.js';
import { Model } from './model.js';
import { OfflineModel } from './offline/offline-model.js';
import { ProviderModel } from './provider/provider-model.js';

@Module({
  providers: [
    {
      provide: Model,
      inject: [Settings, Redactor, Clock],
      useFactory: ({ model }: Settings, redactor: Redactor, clock: Clock): Model =>
        model === undefined ? new OfflineModel() : new ProviderModel(model, redactor, clock),
    },
  ],
  exports: [Model],
})
export class LlmModule {}
