import { Module } from '@nestjs/common';
import { ToolsModule } from '../tools/index.js';
import { SkillRegistry } from './skill-registry.js';
import { SkillsController } from './skills.controller.js';

@Module({
  imports: [ToolsModule],
  controllers: [SkillsController],
  providers: [SkillRegistry],
  exports: [SkillRegistry],
})
export class SkillsModule {}
