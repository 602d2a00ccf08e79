import { Injectable } from '@nestjs/common';
import type {
  FieldMessage,
  WorkflowDefinition,
  WorkflowInput,
  WorkflowTrigger,
  WorkflowValidation,
} from '@purser/shared-types';
import { Accounts } from '../../../connectors/venues/index.js';
import { Clock } from '../../../platform/clock/index.js';
import { Settings } from '../../../platform/config/index.js';
import { invalidFields } from '../../../platform/errors/index.js';
import { Agents } from '../../agents/index.js';
import { idFromName, pastTriggers, unconfirmedOptIn } from '../../definitions/index.js';
import { ToolRegistry } from '../../tools/index.js';
import { agentIdsOf, type Catalog, type DraftStep, workflowTier } from '../step-needs.js';
import { checkLinks } from './check-links.js';
import { checkReferences } from './check-references.js';
import { checkStep } from './check-step.js';
import { checkTiers } from './check-tiers.js';
import { checkTrigger } from './check-trigger.js';
import { error, type Finding } from './finding.js';
import { type Draft, readDraft } from './read-draft.js';

@Injectable()
export class WorkflowValidator {
  constructor(
    private readonly tools: ToolRegistry,
    private readonly agents: Agents,
    private readonly accounts: Accounts,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Gives every problem at once. `before` are the triggers that the workflow has now. */
  async validate(
    sent: unknown,
    before: WorkflowTrigger[] = [],
  ): Promise<WorkflowValidation & { draft: Draft }> {
    const { draft, findings: misshapen } = readDraft(sent);
    const { steps, triggers = [] } = draft;
    const catalog = await this.catalogFor(steps);
    const refused = [...unconfirmedOptIn(draft), ...pastTriggers(triggers, before, this.clock.now())];
    const found = [
      ...checkLinks(steps),
      ...steps.flatMap((step, index) => checkStep(step, `steps[${index}]`, catalog)),
      ...checkReferences(steps),
      ...checkTiers(draft, catalog),
      ...triggers.flatMap((trigger, index) =>
        checkTrigger(trigger, `triggers[${index}]`, this.settings.chains),
      ),
      ...refused.map(({ path, code = 'invalid_value', message }) => error(path, code, message)),
    ];
    // A field that was taken out for its shape is not reported again as missing.
    const findings = [
      ...misshapen,
      ...found.filter(({ path }) => !misshapen.some((each) => liesIn(path, each.path))),
    ];
    const errors = only('error', findings);
    const valid = errors.length === 0;
    return {
      valid,
      errors,
      warnings: only('warning', findings),
      risk_tier: valid ? workflowTier(steps, catalog) : null,
      draft,
    };
  }

  /** Every write comes through here. It throws unless the workflow is valid, and fills in the defaults. */
  async parse(
    sent: unknown,
    before?: WorkflowTrigger[],
  ): Promise<{ definition: WorkflowDefinition; warnings: FieldMessage[] }> {
    const { errors, warnings, draft } = await this.validate(sent, before);
    if (errors.length > 0) throw invalidFields(errors);
    const input = draft as WorkflowInput;
    const definition = {
      id: input.id ?? idFromName(input.name, 'workflow'),
      name: input.name,
      description: input.description ?? null,
      steps: input.steps,
      triggers: input.triggers ?? [{ kind: 'manual' }],
      notifications: input.notifications ?? 'all',
      allow_autonomous_fund_moves: input.allow_autonomous_fund_moves ?? false,
    };
    return { definition, warnings };
  }

  async catalogFor(steps: DraftStep[]): Promise<Catalog> {
    return {
      tools: this.tools,
      accounts: this.accounts,
      agents: await this.agents.findAll(agentIdsOf(steps)),
    };
  }
}

function liesIn(path: string, field: string): boolean {
  return field === '' || path === field || path.startsWith(`${field}.`) || path.startsWith(`${field}[`);
}

function only(wanted: Finding['severity'], findings: Finding[]): FieldMessage[] {
  return findings.filter(({ severity }) => severity === wanted).map(({ severity, ...finding }) => finding);
}
