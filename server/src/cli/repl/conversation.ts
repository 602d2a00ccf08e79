import { randomUUID } from 'node:crypto';
import {
  type ChatReply,
  type ChatTurn,
  decisionIn,
  type FundMove,
  isAwaitingPerson,
  type Proposal,
} from '@purser/shared-types';
import { type Api, path, Refusal } from '../connection/api.js';
import type { Connection } from '../connection/connect.js';
import { getMove } from '../follow/decide-move.js';
import { followMove } from '../follow/follow-move.js';
import { confirmOnce, hasHadSay } from '../follow/own-say.js';
import { Progress } from '../follow/progress.js';
import { isOnItsWay } from '../follow/states.js';
import { oneLine } from '../terminal/clean.js';
import { note, print, warn } from '../terminal/output.js';
import { localTimezone } from '../timezone.js';
import { transcriptView } from '../views/chat.js';
import { decisionHint, previewView } from '../views/moves.js';
import { proposalView } from '../views/proposals.js';
import type { Input, Line } from './input.js';
import { type Chat, showTurn } from './show-turn.js';
import { getSession, rejoinTurn, sendMessage } from './turn-events.js';

const RECALLED_TURNS = 10;
/** The server's own notice speaks of `move_id`, which a person here never sees. */
const TYPED_AHEAD = 'Nothing was decided: that was typed before the preview was shown.';
const PIPED = 'Nothing was decided: a "yes" or "no" counts only on a terminal.';

const HAD_SAY = 'Nothing was decided: this move waits for somebody else. To stop it: /moves reject';

/** The chat that the REPL is in, and the move that it has put before the person. */
export class Conversation {
  private chat = newChat();
  private pending: FundMove | undefined;
  /** New each time that a preview is shown, so that a line typed before this showing does not answer it. */
  private showing: string | undefined;
  private readonly shownMoves = new Set<string>();
  private lastHint: string | undefined;
  private readonly shownProposals = new Set<string>();

  constructor(private readonly input: Input) {}

  get awaitsDecision(): boolean {
    return this.pending !== undefined && !hasHadSay(this.pending.id);
  }

  /** A line carries a move's id only if it was begun after the latest showing of that move's preview. */
  async say(connection: Connection, { text, shown }: Line, abandoned: AbortSignal): Promise<void> {
    const { chat, pending } = this;
    if (pending && hasHadSay(pending.id) && decisionIn(text)) {
      note(`${HAD_SAY} ${pending.id}`, 'yellow');
      await this.showOutcome(connection, pending.id);
      return;
    }
    const move_id = shown !== undefined && shown === this.showing ? pending?.id : undefined;
    const body = { message: text, session_id: chat.sessionId, move_id, timezone: localTimezone() };
    const send = (): Promise<ChatReply | undefined> =>
      showTurn(connection, chat, sendMessage(connection.api, body, abandoned));
    try {
      const confirms = move_id !== undefined && decisionIn(text) === 'confirm';
      const reply = await (confirms ? confirmOnce(move_id, send) : send());
      const undecided = this.input.isTerminal ? TYPED_AHEAD : PIPED;
      if (reply?.notice) note(move_id === undefined && decisionIn(text) ? undecided : reply.notice, 'yellow');
    } catch (error) {
      if (!(error instanceof Refusal && error.problem.code === 'fund_move_not_pending')) throw error;
      warn(error.message);
    }
    if (pending) await this.showOutcome(connection, pending.id);
  }

  startAnew(): void {
    if (this.pending)
      note(`A fund move still waits in that chat: /resume ${this.chat.sessionId ?? ''}`, 'yellow');
    this.chat = newChat();
    this.pending = undefined;
  }

  async resume(connection: Connection, id: string, abandoned: AbortSignal): Promise<void> {
    const { api } = connection;
    const { title, state } = await getSession(api, id);
    const turns = await api.list<ChatTurn>(path`/v1/chat/sessions/${id}/turns`, {}, RECALLED_TURNS);
    if (id !== this.chat.sessionId) this.startAnew();
    this.chat.sessionId = id;
    this.shownProposals.clear();

    const active = turns.find(
      ({ run_id, status }) => run_id !== null && ['queued', 'running', 'waiting'].includes(status),
    );
    const runId = state === 'working' ? active?.run_id : undefined;
    // A turn that is rejoined is told from its start by its own events.
    const told = turns.map((turn) =>
      turn.run_id === runId ? { ...turn, replies: [], fund_moves: [] } : turn,
    );
    note(`Resumed: ${oneLine(title)}`, 'bold');
    print(transcriptView(told.toReversed()));
    if (!runId) return;
    note('This turn has not ended. Ctrl-C interrupts it.', 'dim');
    await showTurn(connection, this.chat, rejoinTurn(api, { session_id: id, run_id: runId }, 0, abandoned));
  }

  /** Shows new proposals, and last the move that waits, so that its preview stands right above the prompt. */
  async showWhatWaits({ api, interrupted }: Connection): Promise<void> {
    const { sessionId } = this.chat;
    this.pending = undefined;
    this.showing = undefined;
    if (sessionId === undefined) return;
    const [{ pending_move: move }, proposals] = await Promise.all([
      getSession(api, sessionId),
      api.list<Proposal>('/v1/proposals', { session_id: sessionId, status: 'pending' }),
    ]).catch((error: unknown) => {
      if (error instanceof Refusal && error.problem.status === 404) this.startAnew();
      throw error;
    });
    for (const proposal of proposals.filter(({ id }) => !this.shownProposals.has(id)).toReversed()) {
      this.shownProposals.add(proposal.id);
      note(`\n${proposalView(proposal)}`);
    }
    if (!move) return;

    this.shownMoves.add(move.id);
    if (move.status === 'pending' && hasHadSay(move.id)) {
      this.waitForOthers(move);
      return;
    }
    note(`\n${previewView(move)}`);
    if (move.status !== 'pending') {
      note(`\n${decisionHint(move)}`, 'yellow');
      return;
    }
    this.pending = move;
    if (this.input.isTerminal) note('\nType "yes" to confirm, "no" to reject, or ask about it.', 'yellow');
    this.showing = randomUUID();
    await this.input.markShown(this.showing, interrupted);
  }

  /** The moves that were shown here, in any chat, and still need a person. */
  async leftWaiting(api: Api): Promise<FundMove[]> {
    const moves = await Promise.all([...this.shownMoves].map((id) => getMove(api, id))).catch(() =>
      this.pending ? [this.pending] : [],
    );
    return moves.filter(isAwaitingPerson);
  }

  /** The person is not asked again, and is told of the count only when it changes. */
  private waitForOthers(move: FundMove): void {
    this.pending = move;
    this.input.clearShown();
    const hint = decisionHint(move);
    if (hint !== this.lastHint) note(`\n${hint}`, 'yellow');
    this.lastHint = hint;
  }

  /** From the ledger, since the turn's stream may have ended first, or somebody else may have decided. */
  private async showOutcome(connection: Connection, id: string): Promise<void> {
    let move = await getMove(connection.api, id);
    if (isOnItsWay(move)) move = await followMove(connection, move);
    this.chat.progress.showMove(move);
    if (isOnItsWay(move)) warn(`The move has no outcome yet. Do not make it again. See /moves get ${id}`);
  }
}

function newChat(): Chat {
  return { sessionId: undefined, progress: new Progress(), shownBuilds: new Set() };
}
