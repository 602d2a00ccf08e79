import { Module } from '@nestjs/common';
import { ToolRegistry, ToolsModule } from '../../catalog/tools/index.js';
import { MarketDataModule, News } from '../../connectors/market-data/index.js';
import { calculateTool } from './calculate.tool.js';
import { getNewsTool } from './get-news.tool.js';

@Module({ imports: [ToolsModule, MarketDataModule] })
export class ResearchToolsModule {
  constructor(registry: ToolRegistry, news: News) {
    registry.register('research', [getNewsTool(news), calculateTool()]);
  }
}
