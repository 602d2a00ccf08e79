import {
  CAPPED_KINDS,
  CHAT_AGENT_ID,
  type DefinitionCaps,
  type FreezeState,
  type SafetyPolicy,
  type Spending,
} from '@purser/shared-types';
import { Argument, type Command, Option } from 'commander';
import { PurserError } from '../../platform/errors/index.js';
import { type Api, path } from '../connection/api.js';
import { withApi } from '../connection/connect.js';
import { EXIT } from '../exit.js';
import { type JsonOption, printData } from '../terminal/output.js';
import { changesView, safetyView } from '../views/safety.js';
import { CAP_FLAGS, givenLimits, LIMIT_FLAGS, optionOf } from './limit-flags.js';
import { dataCommand } from './options.js';

const POLICY = '/v1/safety/policy';
const SET_HELP = `
"none" lifts a limit. One that is not named keeps its value. A day is the last
24 hours, with real and play money counted apart.`;

export function addSafetyCommands(program: Command): void {
  const safety = program.command('safety').description('show and change the limits on fund moves');
  dataCommand(safety, 'show', 'show the limits, and what is spent against them').action(show);

  const set = dataCommand(safety, 'set', 'change limits').addHelpText('after', SET_HELP).action(setLimits);
  for (const flag of LIMIT_FLAGS) set.addOption(optionOf(flag));

  const cap = dataCommand(safety, 'cap', `cap one agent or workflow; chat is the agent ${CHAT_AGENT_ID}`)
    .addArgument(new Argument('<kind>', 'what to cap').choices(CAPPED_KINDS))
    .argument('<id>', 'its id')
    .addHelpText('after', SET_HELP)
    .action(setCaps);
  for (const flag of CAP_FLAGS) cap.addOption(optionOf(flag));
  cap.addOption(new Option('--remove', 'lift both of its caps').conflicts(['maxMoveUsd', 'maxDailyUsd']));
}

async function show(options: JsonOption): Promise<void> {
  const [policy, spending, freeze] = await withApi((api) =>
    Promise.all([
      api.get<SafetyPolicy>(POLICY),
      api.get<Spending>('/v1/safety/spending'),
      api.get<FreezeState>('/v1/safety/freeze'),
    ]),
  );
  printData({ policy, spending, freeze }, options, safetyView);
}

function setLimits(options: JsonOption, command: Command): Promise<void> {
  const limits = givenLimits(command, LIMIT_FLAGS);
  if (Object.keys(limits).length === 0)
    command.error('error: name a limit to change', { exitCode: EXIT.usage });
  return change(options, () => Promise.resolve(limits));
}

function setCaps(
  kind: DefinitionCaps['kind'],
  id: string,
  { remove, ...options }: JsonOption & { remove?: boolean },
  command: Command,
): Promise<void> {
  const caps = givenLimits(command, CAP_FLAGS);
  if (!remove && Object.keys(caps).length === 0)
    command.error('error: give --max-move-usd, --max-daily-usd or --remove', { exitCode: EXIT.usage });

  return change(options, async ({ definition_caps: all }, api) => {
    const old = all.find((each) => each.kind === kind && each.id === id);
    if (!old && remove) throw new PurserError('not_found', 'not_found', `The ${kind} "${id}" has no caps.`);
    // The server takes any id, and a cap on a mistyped one would hold nothing back.
    if (!old && !(kind === 'agent' && id === CHAT_AGENT_ID)) await api.get(path`/v1/${kind}s/${id}`);
    const next = { kind, id, max_move_usd: null, max_daily_usd: null, ...(!remove && old), ...caps };
    const limited = (next.max_move_usd ?? next.max_daily_usd) !== null;
    return { definition_caps: [...all.filter((each) => each !== old), ...(limited ? [next] : [])] };
  });
}

function change(
  options: JsonOption,
  inputFor: (before: SafetyPolicy, api: Api) => Promise<Partial<SafetyPolicy>>,
): Promise<void> {
  return withApi(
    async (api) => {
      const before = await api.get<SafetyPolicy>(POLICY);
      const after = await api.send<SafetyPolicy>('PUT', POLICY, { body: await inputFor(before, api) });
      printData(after, options, () => changesView(before, after));
    },
    { existing: true },
  );
}
