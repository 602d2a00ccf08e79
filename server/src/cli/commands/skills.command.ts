import type { SkillPage, SkillSummary } from '@purser/shared-types';
import type { Command } from 'commander';
import { withApi } from '../connection/connect.js';
import { shorten } from '../terminal/clean.js';
import { listing } from '../terminal/layout.js';
import { type JsonOption, printList, warn } from '../terminal/output.js';
import { dataCommand } from './options.js';

export function addSkillsCommands(program: Command): void {
  const skills = program.command('skills').description('inspect skills');
  dataCommand(skills, 'list', 'list the available skills, and warn of skipped ones').action(list);
}

async function list(options: JsonOption): Promise<void> {
  const [skills, { skipped }] = await withApi((api) =>
    Promise.all([api.list<SkillSummary>('/v1/skills'), api.get<SkillPage>('/v1/skills', { limit: 1 })]),
  );
  printList(skills, options, skillsView, 'No skills are available.');
  for (const { id, warnings } of skills) for (const warning of warnings) warn(`${id}: ${warning}`);
  for (const { path, reason } of skipped) warn(`Skipped ${path}: ${reason}`);
}

function skillsView(skills: SkillSummary[]): string {
  return listing([
    ['ID', 'SOURCE', 'DESCRIPTION'],
    ...skills.map(({ id, source, description }) => [id, source, shorten(description, 70)]),
  ]);
}
