import type { ChatSession, ChatTurn } from '@purser/shared-types';
import { oneLine, shorten } from '../terminal/clean.js';
import { withGutter } from '../terminal/gutter.js';
import { fit, listing, time } from '../terminal/layout.js';

export function sessionsView(sessions: ChatSession[]): string {
  return listing([
    ['ID', 'STATE', 'UPDATED', 'TITLE'],
    ...sessions.map(({ id, state, updated_at, title }) => [id, state, time(updated_at), shorten(title, 60)]),
  ]);
}

/** In the order of time, since what follows a "yes" is a later reply of an earlier turn. */
export function transcriptView(turns: ChatTurn[]): string {
  const entries = turns.flatMap(({ created_at, message, replies, fund_moves }) => [
    { at: created_at, lines: ['', `> ${oneLine(message)}`] },
    ...replies.map(({ created_at: at, text, tool_calls }) => ({
      at,
      lines: [
        withGutter(text.trim()),
        ...tool_calls.map((call) => fit(`→ ${call.tool} ${call.arguments}`)),
      ].filter(Boolean),
    })),
    ...fund_moves.map(({ updated_at: at, status, preview }) => ({
      at,
      lines:
        status === 'pending' ? [] : [oneLine(`Fund move, ${status.replace('_', ' ')}: ${preview.summary}`)],
    })),
  ]);
  return entries
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .flatMap(({ lines }) => lines)
    .join('\n');
}
