import { Accounts } from '../../src/connectors/venues/index.js';
import { Senders } from '../../src/connectors/venues/sending.js';
import { RunStarter, RunWorker } from '../../src/engine/runs/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/platform/clock/index.js';
import { PurserError } from '../../src/platform/errors/index.js';
import { Decisions } from '../../src/safety/fund-confirm/decisions.js';
import { FundMoves } from '../../src/safety/fund-confirm/index.js';
import { Freeze } from '../../src/safety/policy/index.js';
import { tool } from '../automation.js';
import { bootApp } from '../boot-app.js';
import { FakeClock } from '../fake-clock.js';
import { Crash, Crasher } from './crasher.js';
import { Dice } from './dice.js';
import { HostileVenue } from './hostile-venue.js';
import { broken, CAPS } from './invariants.js';

const PERSON = { actor: { kind: 'token', id: 'admin', name: 'admin' }, role: 'admin' } as const;
const SIZES = ['40', '50', '70', '80', '90', '100', '110'];
const MAX_CRASHES = 4;

/** The whole application, one hostile venue, and a person who confirms, rejects, cancels and freezes at random. */
export async function openSimulation() {
  const clock = new FakeClock();
  const crasher = new Crasher();
  const venue = new HostileVenue(clock, crasher);
  const booted = await bootApp({
    clock,
    customize: (builder) =>
      builder
        .overrideProvider(Accounts)
        .useValue(new Accounts([venue.account], { marketData: { source: 'live' } }))
        .overrideProvider(Senders)
        .useValue({ of: () => venue.sender, find: () => venue.sender }),
  });
  const { app, api, db } = booted;
  await api.put('/v1/safety/policy', CAPS);
  await api.post('/v1/workflows', {
    name: 'buy',
    steps: [tool('buy', 'buy_token', { symbol: 'ETH', usd: '{{ input.usd }}' })],
  });
  crasher.attach(booted);
  const [starter, worker, decisions, ledger, freeze] = [
    RunStarter,
    RunWorker,
    Decisions,
    FundMoves,
    Freeze,
  ].map((each) => app.get(each));
  const totals = { moves: 0, fills: 0 };
  const claimedFrozen: string[] = [];
  ledger.changed.listen(async (_tx, { id, status }) => {
    if (status === 'submitting' && (await freeze.state()).frozen) claimedFrozen.push(id);
  });

  /** What a person does at once. A refusal or a crash is an answer like any other. */
  async function attempt(...actions: Promise<unknown>[]) {
    for (const { reason } of await Promise.allSettled(actions)) {
      if (reason && !(reason instanceof PurserError || reason instanceof Crash)) throw reason;
    }
    await crasher.settle();
  }

  function pass(ms: number) {
    clock.advance(ms);
    venue.catchUp();
    return crasher.settle();
  }

  /** Plays one scene, and gives the invariants that it broke. */
  async function play(seed: number) {
    const dice = new Dice(seed);
    const runIds: string[] = [];
    const pressed = new Set<string>();
    let crashesLeft = MAX_CRASHES;
    venue.begin(dice);
    crasher.decide = (point) => dice.percent(/unaudited|run\./.test(point) ? 1 : 7) && crashesLeft-- > 0;

    const start = () =>
      starter.start({
        target: { kind: 'workflow', id: 'buy' },
        origin: { source: 'manual', test: false },
        actor: PERSON.actor,
        input: { usd: dice.pick(SIZES) },
        alongside: async (_tx, id) => void runIds.push(id),
      });
    const confirm = ({ id }) =>
      decisions.confirm(id, PERSON).then(
        () => pressed.add(id),
        // After a crash the person cannot tell whether it counted.
        (error) => (error instanceof Crash ? pressed.add(id) : Promise.reject(error)),
      );

    await attempt(start(), start());
    for (let round = 0; round < 4; round += 1) {
      const pending = (await ledger.ofRuns(runIds)).filter(({ status }) => status === 'pending');
      if (dice.percent(10)) venue.price += 50;
      await attempt(
        ...pending.flatMap((move) => [
          ...(dice.percent(75) ? [confirm(move)] : []),
          ...(dice.percent(15) ? [confirm(move)] : []),
          ...(dice.percent(8) ? [decisions.reject(move.id, PERSON)] : []),
        ]),
        ...(dice.percent(6) && runIds.length > 0 ? [worker.cancel(dice.pick(runIds), PERSON.actor)] : []),
        ...(dice.percent(8) ? [freeze.set(dice.percent(60), PERSON.actor)] : []),
        ...(dice.percent(12) ? [start()] : []),
      );
      await pass(dice.pick([1, 5, 20, 40]) * SECOND_MS);
    }

    crasher.decide = () => false;
    venue.calm = true;
    for (const ms of [MINUTE_MS, MINUTE_MS, MINUTE_MS, 10 * MINUTE_MS, 2 * HOUR_MS, HOUR_MS, HOUR_MS])
      await pass(ms);
    const moves = await ledger.ofRuns(runIds);
    const idsOf = async (select: string) =>
      (await db.read.query(`${select} IN (${runIds.map(() => '?').join()})`, runIds)).map(({ id }) => id);
    const faults = broken({
      fills: venue.fills,
      pressed,
      claimedFrozen: claimedFrozen.splice(0),
      moves,
      openRuns: await idsOf('SELECT id FROM runs WHERE finished_at IS NULL AND id'),
      noticed: await idsOf('SELECT fund_move_id AS id FROM notifications WHERE run_id'),
    });
    totals.moves += moves.length;
    totals.fills += venue.fills.length;

    const inReview = moves.filter(({ status }) => status === 'needs_review');
    await attempt(
      freeze.set(false, PERSON.actor),
      ...inReview.map(({ id }) => decisions.review(id, PERSON, { outcome: 'failed', note: 'Over.' })),
    );
    await pass(2 * DAY_MS);
    return faults;
  }

  return { ...booted, venue, play, totals, crashes: crasher.crashes };
}
