import type { ApiClient } from './api-client.js';

/** One chat session. It remembers the session's id, and nothing about moves. */
export function chatWith(api: ApiClient, sessionId?: string) {
  const chat = {
    id: sessionId,
    async say(message: string, more: object = {}, query = '') {
      const reply = await api.post(`/v1/chat${query}`, { message, session_id: chat.id, ...more });
      chat.id ??= reply.body.session_id;
      return { ...reply.body, http: reply.status, answer: reply.body.run?.output.__adhoc__ };
    },
    session: async () => (await api.get(`/v1/chat/sessions/${chat.id}`)).body,
    /** Oldest first. */
    turns: async () => (await api.get(`/v1/chat/sessions/${chat.id}/turns`)).body.items.toReversed(),
    interrupt: async () => (await api.post(`/v1/chat/sessions/${chat.id}/interrupt`)).body,
  };
  return chat;
}
