import { Injectable } from '@nestjs/common';
import type { ModelTurn } from '@purser/shared-types';
import { In, LessThan } from 'typeorm';
import type { ModelMessage } from '../../connectors/llm/index.js';
import { toTimestamp } from '../../platform/clock/index.js';
import { Database } from '../../platform/database/index.js';
import { type ToolCallRow, ToolCalls, toToolCall } from '../tool-calls/index.js';
import { AgentTurnRow, MessageRow } from './agent-loop.entities.js';
import { conversation } from './conversation.js';

const MAX_EARLIER_TURNS = 50;

/** Without it, a model would take a request that was interrupted for one that is still to be done. */
const UNANSWERED: ModelMessage = {
  role: 'assistant',
  text: '(This turn has no answer: it was stopped, or it waits for the person. It is not to be done again unasked.)',
  toolCalls: [],
  providerState: null,
};

interface Transcript {
  messages: MessageRow[];
  calls: ToolCallRow[];
}

/** What was said and called in the turns of a chat. */
@Injectable()
export class Transcripts {
  constructor(
    private readonly db: Database,
    private readonly calls: ToolCalls,
  ) {}

  /** The earlier turns of the same session as a model reads them, oldest first. */
  async before({ session_id, run_id }: AgentTurnRow): Promise<ModelMessage[][]> {
    if (session_id === null) return [];
    const earlier = await this.db.read.find(AgentTurnRow, {
      select: { run_id: true, step_id: true },
      where: { session_id, run_id: LessThan(run_id) },
      order: { run_id: 'DESC' },
      take: MAX_EARLIER_TURNS,
    });
    const transcripts = await this.load(earlier.map((turn) => turn.run_id).reverse());
    return transcripts.map(({ messages, calls }) => {
      const said = conversation(messages, calls);
      return said.at(-1)?.role === 'assistant' ? said : [...said, UNANSWERED];
    });
  }

  /** Each run's replies as a person reads them. */
  async replies(runIds: string[]): Promise<ModelTurn[][]> {
    return (await this.load(runIds)).map(({ messages, calls }) =>
      messages
        .filter(({ role }) => role === 'assistant')
        .map(({ turn, text, created_at }) => ({
          turn,
          text,
          tool_calls: calls.filter((call) => call.turn === turn).map(toToolCall),
          created_at: toTimestamp(created_at),
        })),
    );
  }

  private async load(runIds: string[]): Promise<Transcript[]> {
    const where = { run_id: In(runIds) };
    const messages = await this.db.read.find(MessageRow, { where, order: { turn: 'ASC' } });
    const calls = await this.calls.ofRuns(runIds);
    return runIds.map((id) => ({
      messages: messages.filter(({ run_id }) => run_id === id),
      calls: calls.filter(({ run_id }) => run_id === id),
    }));
  }
}
