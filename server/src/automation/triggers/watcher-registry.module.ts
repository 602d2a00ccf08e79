import { Module } from '@nestjs/common';
import { WatcherRegistry } from './watcher.js';

@Module({ providers: [WatcherRegistry], exports: [WatcherRegistry] })
export class WatcherRegistryModule {}
