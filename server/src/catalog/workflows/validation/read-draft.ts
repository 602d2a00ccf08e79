import type { FieldMessage, JsonObject, WorkflowInput, WorkflowTrigger } from '@purser/shared-types';
import { isJsonObject, readFields } from '../../../platform/validation/index.js';
import type { DraftStep } from '../step-needs.js';
import { WorkflowInputDto } from '../workflow.dto.js';
import { error, type Finding } from './finding.js';

/** A workflow without the fields that failed validation, so that the rest of it can still be checked. */
export interface Draft extends Partial<Omit<WorkflowInput, 'steps' | 'triggers'>> {
  steps: DraftStep[];
  triggers?: Partial<WorkflowTrigger>[];
}

const LINK = /^steps\[(\d+)\]\.(next|then|else)$/;

export function readDraft(sent: unknown): { draft: Draft; findings: Finding[] } {
  const { value, errors } = readFields(WorkflowInputDto, sent);
  const plain = JSON.parse(JSON.stringify(value)) as JsonObject;
  const findings = errors.map((each) => explain(each, plain));
  for (const { path } of errors) takeOut(plain, path);
  const draft = { steps: [], ...plain };
  if (Array.isArray(plain.steps) && plain.steps.length === 0) {
    findings.push(error('steps', 'missing_field', 'A workflow needs at least one step.'));
  }
  return { draft, findings };
}

function explain({ path, code = 'invalid_value', message }: FieldMessage, { steps }: JsonObject): Finding {
  const [, index, field = ''] = LINK.exec(path) ?? [];
  const link = index === undefined ? undefined : (steps as JsonObject[])[Number(index)]?.[field];
  if (!Array.isArray(link)) return error(path, code, message);
  return error(path, 'array_next', 'Must be one step id. Steps run one at a time, so chain them instead.');
}

/** Removes the field of the workflow, step or trigger that a path lies in. */
function takeOut(workflow: JsonObject, path: string): void {
  const [, list = '', index, field] = /^(\w*)(?:\[(\d+)\](?:\.(\w+))?)?/.exec(path) ?? [];
  const items = workflow[list];
  if (index === undefined || !Array.isArray(items)) {
    Reflect.deleteProperty(workflow, list);
    return;
  }
  const item: unknown = items[Number(index)];
  if (!isJsonObject(item)) items[Number(index)] = {};
  // Nothing in an item of an unknown kind has been validated. Its id is kept, since other steps may name it.
  else if (field === 'kind') items[Number(index)] = typeof item.id === 'string' ? { id: item.id } : {};
  else if (field !== undefined) Reflect.deleteProperty(item, field);
}
