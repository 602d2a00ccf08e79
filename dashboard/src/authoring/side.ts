import { urlOf } from '@/api/http';

/** The value of `?side=` that shows the chat, and not the inspector, beside the canvas. */
export const CHAT_SIDE = 'chat';

export function chatOf(workflowId: string): string {
  return urlOf('/workflows/detail', { id: workflowId, side: CHAT_SIDE });
}
