import type { Command } from 'commander';
import { path } from '../connection/api.js';
import { withApi } from '../connection/connect.js';
import { type JsonOption, printData, printJson, printList } from '../terminal/output.js';
import { spell } from '../terminal/spelling.js';
import { changeDefinition, type Definition, ifMatch } from './change-definition.js';
import { dataCommand, wholeNumber } from './options.js';
import { readDefinition, withDefinitionOptions } from './read-definition.js';

export type Collection = 'agents' | 'workflows';

export interface DefinitionKind<Item> {
  collection: Collection;
  /** With its article, as in "an agent". */
  one: string;
  /** The verb that adds a first one from a file. */
  firstVerb: string;
  view: (item: Item) => string;
  listView: (items: Item[]) => string;
}

type File = string | undefined;

/** The verbs that agents and workflows share. */
export function addDefinitionCommands<Item extends Definition>(
  parent: Command,
  { collection, one, firstVerb, view, listView }: DefinitionKind<Item>,
): void {
  const all = `/v1/${collection}`;
  const routeOf = (id: string): string => all + path`/${id}`;

  dataCommand(parent, 'list', `list ${collection}`)
    .option('--archived', 'list the archived ones')
    .action(async ({ archived, json }: JsonOption & { archived?: boolean }) => {
      const none = archived
        ? `No ${collection} are archived.`
        : `No ${collection} yet. Add one with "${spell(collection)} ${firstVerb} FILE".`;
      printList(await withApi((api) => api.list<Item>(all, { archived })), { json }, listView, none);
    });

  dataCommand(parent, 'get <id>', `show ${one}`).action(async (id: string, options: JsonOption) => {
    printData(await withApi((api) => api.get<Item>(routeOf(id))), options, view);
  });

  withDefinitionOptions(dataCommand(parent, 'create', `create ${one}`)).action(
    async (file: File, options: JsonOption, command: Command) => {
      const body = await readDefinition(command, file);
      await changeDefinition({ done: 'Created', method: 'POST', route: all, body }, options);
    },
  );

  withDefinitionOptions(dataCommand(parent, 'update <id>', 'change the fields that the file holds'))
    .option('--if-version <n>', 'only if it is still at this version', wholeNumber)
    .action(
      async (id: string, file: File, options: JsonOption & { ifVersion?: number }, command: Command) => {
        const request = { body: await readDefinition(command, file), headers: ifMatch(options.ifVersion) };
        await changeDefinition({ done: 'Updated', method: 'PATCH', route: routeOf(id), ...request }, options);
      },
    );

  dataCommand(parent, 'archive <id>', `archive ${one}; runs in flight go on`).action(
    (id: string, options: JsonOption) =>
      changeDefinition({ done: 'Archived', method: 'DELETE', route: routeOf(id) }, options),
  );

  dataCommand(parent, 'restore <id>', `restore ${one} from the archive`).action(
    (id: string, options: JsonOption) =>
      changeDefinition({ done: 'Restored', method: 'POST', route: `${routeOf(id)}/restore` }, options),
  );

  dataCommand(parent, 'export <id>', `print ${one}'s definition, always as JSON`).action(
    async (id: string) => {
      printJson(await withApi((api) => api.get(`${routeOf(id)}/export`)));
    },
  );
}
