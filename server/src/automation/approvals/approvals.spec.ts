import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import type { FundMove } from '@purser/shared-types';
import { apiClient } from '../../../test/api-client.js';
import {
  BUY_STEP,
  HOURLY,
  inbox,
  OPTED_IN,
  publishFlow,
  runFlow,
  saveFlow,
} from '../../../test/automation.js';
import { BOUGHT, type Desk, openDesk, UNTOUCHED } from '../../../test/desk.js';
import { eventually } from '../../../test/eventually.js';
import {
  BOT_TOKEN,
  fakeTelegram,
  telegramRateLimit,
  telegramRefusal,
} from '../../../test/messaging/fake-telegram.js';
import { Timers } from '../../connectors/messaging/index.js';
import { systemTimers } from '../../connectors/messaging/timers.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../platform/clock/index.js';
import { Logger } from '../../platform/logging/index.js';
import { describeMove } from './describe-move.js';
import { MAX_DENIALS_AUDITED_PER_HOUR } from './presses.js';

const [ALICE, BOB, STRANGER] = [1001, 1002, 6000];

type Telegram = Awaited<ReturnType<typeof fakeTelegram>>;

async function open(prepare?: (telegram: Telegram) => void) {
  const telegram = await fakeTelegram('-4242');
  prepare?.(telegram);
  const pausesMs: number[] = [];
  const timers: Timers = {
    ...systemTimers,
    pause: (ms, signal) => sleep(5, void pausesMs.push(ms), { signal }),
  };
  const logger = { debug: jest.fn(), info: jest.fn(), warn: jest.fn(), error: jest.fn() };
  const desk = await openDesk({
    variables: { ...telegram.variables, TELEGRAM_APPROVERS: `${ALICE}:alice,${BOB}:bob` },
    customize: (builder) =>
      builder.overrideProvider(Timers).useValue(timers).overrideProvider(Logger).useValue(logger),
  });
  await saveFlow(desk, [BUY_STEP]);
  return {
    desk,
    telegram,
    logger,
    pausesMs,
    /** `message` follows the edits. `asSent` is what a phone that is behind still shows. */
    async propose() {
      const [move] = (await runFlow(desk)).fund_moves;
      const message = telegram.messages.at(-1)!;
      return { move, message, asSent: structuredClone(message) };
    },
    /** Gives what the person is told. */
    press(...press: Parameters<Telegram['press']>) {
      const id = telegram.press(...press);
      return eventually(() => telegram.answers.get(id));
    },
  };
}

async function audited({ api }: Desk, action: string) {
  return (await api.get(`/v1/audit?action=${action}&limit=100`)).body.items;
}

describe('a pending move in Telegram', () => {
  it('shows its terms, is confirmed by a press, and then shows its receipt', async () => {
    const { desk, telegram, propose, press } = await open();
    const { move, message } = await propose();
    expect(Object.keys(message.buttons)).toEqual(['Confirm', 'Reject']);
    expect(message.text.split('\n')).toEqual(
      expect.arrayContaining([
        move.preview.summary,
        'Play money',
        'Confirmations: 0 of 1',
        'Value: 100.00 USD',
        'Fees: 0.1 USDC',
        'Get at least: 0.0496754 ETH (crypto:ethereum)',
        `Sends: ${move.preview.legs[0]}`,
        expect.stringMatching(/^Asked by: Flow, started by \w+/),
        'Expires: 2026-06-01 13:00 UTC',
      ]),
    );

    expect(await press(ALICE, message, 'Confirm')).toBe('Confirmed.');

    const { confirmations, receipt } = await desk.move(move.id);
    expect(confirmations).toMatchObject([{ by: { kind: 'telegram', id: '1001', name: 'alice' } }]);
    expect(await desk.holdings()).toEqual(BOUGHT);
    expect(telegram.messages).toEqual([{ id: 1, text: expect.stringMatching(/^Settled/), buttons: {} }]);
    expect(message.text).toContain('1 of 1: alice');
    expect(message.text).toContain(`Receipt: ${receipt!.reference}`);
  });

  it('comes once when no person started the run, and is rejected by a press', async () => {
    const { desk, telegram, press } = await open();
    await publishFlow(desk, [BUY_STEP], [HOURLY], { id: 'hourly', ...OPTED_IN });
    await desk.pass(HOUR_MS);
    expect(await inbox(desk)).toMatchObject([{ kind: 'fund_move_pending' }]);

    expect(await press(BOB, telegram.messages[0], 'Reject')).toBe('Rejected.');

    expect(await desk.holdings()).toEqual(UNTOUCHED);
    expect(telegram.messages).toEqual([
      { id: 1, text: expect.stringMatching(/^Rejected[^]*Decided by: bob[^]*by a trigger/), buttons: {} },
    ]);
  });

  it('ignores strangers and other messages, and audits only so many of them', async () => {
    const { desk, telegram, propose, press } = await open();
    const [first, second] = [await propose(), await propose()];
    const { message } = first;

    expect(await press(STRANGER, message, 'Confirm')).toContain('6000, is not listed');
    expect(await press(STRANGER, message, 'Reject')).toContain('not listed');
    expect(await press(ALICE, { ...message, id: second.message.id }, 'Confirm')).toContain('not the message');
    expect(await press(BOB, message, 'Confirm', { id: BOB })).toContain('not the message');
    telegram.updates.add({ callback_query: { id: 7 } });
    for (let count = 1; count <= 25; count++) await press(STRANGER + count, message, 'Confirm');

    expect(await desk.move(first.move.id)).toEqual(first.move);
    const denials = await audited(desk, 'telegram.press_denied');
    expect(denials).toHaveLength(MAX_DENIALS_AUDITED_PER_HOUR);
    expect(denials.slice(0, 2)).toMatchObject([
      { actor: { name: 'Telegram user 6000' }, subject: first.move.id, details: { code: 'not_an_approver' } },
      { actor: { name: 'alice' }, details: { code: 'unknown_message' } },
    ]);
  });

  it('is sent once after a press while Purser was down, a replay of it, and a second press', async () => {
    const { desk: before, telegram, propose, press } = await open();
    const { move, asSent } = await propose();
    await eventually(telegram.updates.isPolled);
    await before.stop();
    await eventually(() => !telegram.updates.isPolled());
    const id = telegram.press(ALICE, asSent, 'Confirm');
    // The first poll is served, and none that would acknowledge it.
    const acknowledging = jest.spyOn(telegram.updates, 'poll');
    acknowledging.mockImplementationOnce(async (...poll) => {
      telegram.faults.getUpdates = { status: 502 };
      acknowledging.mockRestore();
      return telegram.updates.poll(...poll);
    });

    const crashing = await before.restart();
    await eventually(() => telegram.answers.get(id));
    await crashing.idle();
    await crashing.sql('DELETE FROM telegram_update_offsets');
    await crashing.stop();
    delete telegram.faults.getUpdates;
    const desk = await crashing.restart();

    expect(await press(ALICE, asSent, 'Confirm')).toContain('status is "settled"');
    expect(await audited(desk, 'fund_move.decision_denied')).toHaveLength(2);
    expect((await desk.move(move.id)).submissions).toHaveLength(1);
    expect(await desk.holdings()).toEqual(BOUGHT);
    expect(telegram.texts).toHaveLength(1);
  });

  it('counts a person once, by token and by Telegram, and shows who has confirmed', async () => {
    const { desk, propose, press } = await open();
    await desk.api.put('/v1/safety/policy', { approvals_above_usd: '50', approvals_required: 3 });
    const holder = { name: 'laptop', person: 'Alice', role: 'approver' };
    const laptop = apiClient(desk.url, (await desk.api.post('/v1/tokens', holder)).body.token);
    const { move, message } = await propose();

    await laptop.post(`/v1/fund-moves/${move.id}/confirm`);
    await desk.idle();
    expect(message.text).toContain('Confirmations: 1 of 3: Alice');
    expect(await press(ALICE, message, 'Confirm')).toContain('confirmed this move already');
    expect(await press(BOB, message, 'Confirm')).toContain('2 of 3: Alice, bob');
    expect(await desk.holdings()).toEqual(UNTOUCHED);

    await desk.decide(move.id, 'confirm');
    expect(await desk.holdings()).toEqual(BOUGHT);
  });

  it('says why not during a freeze, and does not try that press again after a restart', async () => {
    const { desk: before, propose, press } = await open();
    const { move, message } = await propose();
    await before.api.post('/v1/safety/freeze', { reason: 'x'.repeat(300) });

    expect(await press(ALICE, message, 'Confirm')).toMatch(/^Fund moves are frozen/);
    await before.api.post('/v1/safety/unfreeze');
    const desk = await before.restart();
    await press(STRANGER, message, 'Confirm');

    expect(await desk.move(move.id)).toMatchObject({ status: 'pending' });
    expect(await press(ALICE, message, 'Confirm')).toBe('Confirmed.');
  });

  it('follows what is decided elsewhere, and is never a test move', async () => {
    const { desk, telegram, propose, press } = await open();
    const { move, asSent } = await propose();
    const fresh = (await desk.decide(move.id, 'requote')).body;
    expect(await press(ALICE, asSent, 'Confirm')).toContain(`Look at ${fresh.id}`);
    await desk.idle();
    await desk.decide(fresh.id, 'reject', { reason: 'Too dear.' });
    await desk.idle();
    expect((await runFlow(desk, {}, '?test=1')).fund_moves).toMatchObject([
      { status: 'pending', test: true },
    ]);
    await propose();
    await desk.pass(HOUR_MS);

    expect(telegram.messages).toMatchObject([
      { text: expect.stringMatching(`^Replaced[^]*Replaced by: ${fresh.id}`) },
      { text: expect.stringMatching(/^Rejected[^]*Decided by: \w+\nReason: Too dear/) },
      { text: expect.stringMatching(/^Expired[^]*Nobody decided in time/) },
    ]);
    expect(telegram.messages.map(({ buttons }) => buttons)).toEqual([{}, {}, {}]);
  });

  it('holds up no move while Telegram is down, and catches up at the pace asked for', async () => {
    const { desk, telegram, logger, propose } = await open();
    telegram.faults.sendMessage = { status: 502, body: `No route to /bot${BOT_TOKEN}/sendMessage` };
    const { move: decided } = await propose();
    await desk.decide(decided.id, 'confirm');
    expect(await desk.holdings()).toEqual(BOUGHT);

    telegram.faults.sendMessage = telegramRateLimit(30);
    const waiting = [await propose(), await propose()];
    delete telegram.faults.sendMessage;
    await desk.pass(29 * SECOND_MS);
    expect(telegram.calls('sendMessage')).toBe(2);
    await desk.pass(SECOND_MS);
    expect(telegram.texts).toEqual(waiting.map(({ move }) => expect.stringContaining(move.id)));

    // The edit is made, and its answer is lost.
    await eventually(telegram.updates.isPolled);
    telegram.script('cut');
    await desk.decide(waiting[0].move.id, 'reject');
    await desk.pass(MINUTE_MS);
    await desk.pass(MINUTE_MS);

    expect(telegram.messages[0].text).toMatch(/^Rejected/);
    expect(telegram.calls('editMessageText')).toBe(2);
    const rows = await desk.sql('SELECT * FROM telegram_move_messages');
    expect(JSON.stringify([logger.warn.mock.calls, rows])).not.toContain(BOT_TOKEN.split(':')[1]);
    expect(logger.error).not.toHaveBeenCalled();
  });

  it('tells once of another poller, backs off, and takes presses whose ids have started again', async () => {
    const { desk, telegram, logger, pausesMs, propose, press } = await open(({ faults }) => {
      faults.getUpdates = telegramRefusal(409, 'Conflict: terminated by other getUpdates request');
    });
    await eventually(() => pausesMs.length >= 8);
    delete telegram.faults.getUpdates;
    expect(pausesMs.slice(0, 8).map((ms) => ms / SECOND_MS)).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
    expect(logger.warn.mock.calls).toEqual([[expect.stringContaining('Another program'), expect.anything()]]);
    await press(ALICE, (await propose()).message, 'Reject');
    await eventually(telegram.updates.isPolled);

    await desk.pass(7 * DAY_MS);
    const { message } = await propose();
    await desk.stop();
    await eventually(() => !telegram.updates.isPolled());
    telegram.updates.restartIdsAt(17);
    await desk.restart();

    expect(await press(ALICE, message, 'Confirm')).toBe('Confirmed.');
  });
});

describe('the text of a move', () => {
  const usdc = { asset_id: 'base:0xa0', symbol: 'USDC', quantity: '5' };
  const transfer = (more: object, status = 'pending') => {
    const preview = {
      summary: 'Transfer 5 USDC.',
      quote: { symbol: 'USDC', price: '1', currency: 'USD', source: 'peg', as_of: '2026-06-01T12:00:00Z' },
      fees: [],
      legs: ['Approve', 'Transfer'],
      bounds: { destination: '0xB0b', max_network_fee: { ...usdc, quantity: '0.1' } },
      ...more,
    };
    const waiting = { status, confirmations: [], expires_at: '2026-06-01T13:00:00Z' };
    const move = { id: 'move_1', live: true, preview, ...waiting } as unknown as FundMove;
    const starter = { kind: 'token', id: 'tok', name: 'ann' } as const;
    const { text, buttons } = describeMove({ move, asker: 'Payer', starter, decider: undefined });
    return { text, labels: buttons.map((button) => button.text) };
  };

  it('does not say that a move in doubt is never sent again, since a chain may get the same bytes', () => {
    const { text } = transfer({}, 'unknown');

    expect(text).toContain('It will not be made twice.');
  });

  it('says that money is real and where it goes, and lets no symbol add a line', () => {
    const pay = { ...usdc, symbol: 'USDC\nPlay money\u202e' };

    const lines = transfer({ pay, destination_label: 'Rent' }).text.split('\n');

    expect(lines).not.toContain('Play money');
    expect(lines).toEqual(
      expect.arrayContaining([
        'LIVE: real money',
        'Pay: 5 USDC Play money (base:0xa0)',
        'Network fee at most: 0.1 USDC (base:0xa0)',
        'Destination: 0xB0b',
        'In the address book as: Rent',
        'Sends 2: Transfer',
      ]),
    );
  });

  it('offers no Confirm under terms that do not fit', () => {
    const { text, labels } = transfer({ legs: ['x'.repeat(5000)] });

    expect(text).toHaveLength(4096);
    expect(labels).toEqual(['Reject']);
  });
});
