import type { BuildCard, JsonObject, WorkflowDefinition } from '@purser/shared-types';
import { findNodeAtLocation, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { editSchema, merged } from './edits.js';
import { fromFirstObject } from './read-reply.js';

/** One step, trigger or edit of a reply that may still be growing. */
export interface Preview {
  raw: string | null;
  card: BuildCard | null;
}

const MAX_PREVIEWS = 400;
const MAX_RAW_CHARACTERS = 4000;

/** For each kind of step, the sets of fields of which it needs one. */
const REQUIRED = new Map<unknown, string[][]>([
  ['tool_call', [['tool']]],
  ['agent_turn', [['agent_id'], ['goal']]],
  ['send_message', [['channel', 'text']]],
  ['condition', [['if']]],
  ['wait', [['seconds']]],
]);

/** In the order in which they are written, so that an item keeps its place as the text grows. */
export function previewsOf(reply: string, base: WorkflowDefinition | undefined): Preview[] {
  const text = fromFirstObject(reply) ?? '';
  const root = parseTree(text);
  const itemsOf = (
    list: string,
    cardOf: (node: Node) => BuildCard | null,
  ): (Preview & { offset: number })[] =>
    ((root && findNodeAtLocation(root, [list])?.children) ?? []).map((node) => {
      const { offset, length } = node;
      const card = node.type === 'object' ? cardOf(node) : null;
      return {
        offset,
        card,
        raw: card
          ? null
          : text
              .slice(offset, offset + length)
              .slice(-MAX_RAW_CHARACTERS)
              .toWellFormed(),
      };
    });

  const items = base
    ? itemsOf('edits', (node) => editCard(node, text, base))
    : [
        ...itemsOf('triggers', (node) => triggerCard(node, text)),
        ...itemsOf('steps', (node) => stepCard(node, text)),
      ];
  return items
    .sort((a, b) => a.offset - b.offset)
    .slice(0, MAX_PREVIEWS)
    .map(({ offset, ...preview }) => preview);
}

function stepCard(node: Node | undefined, text: string): BuildCard | null {
  const value = finishedFields(node, text);
  const complete =
    'id' in value && REQUIRED.get(value.kind)?.some((names) => names.every((name) => name in value));
  return complete ? { action: 'add', subject: 'step', value } : null;
}

function triggerCard(node: Node, text: string): BuildCard | null {
  return isFinished(node, text)
    ? { action: 'add', subject: 'trigger', value: finishedFields(node, text) }
    : null;
}

function editCard(node: Node, text: string, { steps, triggers }: WorkflowDefinition): BuildCard | null {
  const written = finishedFields(node, text);
  if (written.op === 'add_step') return stepCard(findNodeAtLocation(node, ['step']), text);
  const edit = 'set' in written || isFinished(node, text) ? editSchema.safeParse(written).data : undefined;
  switch (edit?.op) {
    case 'update_step':
    case 'remove_step': {
      const step = steps.find(({ id }) => id === edit.id) ?? { id: edit.id };
      return edit.op === 'update_step'
        ? { action: 'update', subject: 'step', value: merged(step, edit) }
        : { action: 'remove', subject: 'step', value: { ...step } };
    }
    case 'update_trigger':
      return { action: 'update', subject: 'trigger', value: merged(triggers[edit.index] ?? {}, edit) };
    case 'remove_trigger':
      return { action: 'remove', subject: 'trigger', value: { ...triggers[edit.index] } };
    case 'add_trigger':
      return { action: 'add', subject: 'trigger', value: edit.trigger };
    case 'update_settings':
      return { action: 'update', subject: 'settings', value: edit.set };
    default:
      return null;
  }
}

function finishedFields(node: Node | undefined, text: string): JsonObject {
  const properties = node?.type === 'object' ? (node.children ?? []) : [];
  return Object.fromEntries(
    properties.flatMap(({ children: [key, value] = [] }): [string, unknown][] =>
      key && value && isFinished(value, text) ? [[String(key.value), getNodeValue(value)]] : [],
    ),
  );
}

/** A value may go on growing until what comes after it has begun. */
function isFinished({ offset, length }: Node, text: string): boolean {
  return /^\s*[,}\]]/.test(text.slice(offset + length));
}
