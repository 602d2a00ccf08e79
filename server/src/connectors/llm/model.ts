import type { JsonObject } from '@purser/shared-types';

export interface ModelTool {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: JsonObject;
}

export interface ModelToolCall {
  /** Not empty, and unique within its reply. */
  id: string;
  name: string;
  /** Exactly as the model wrote them. They are never repaired. */
  arguments: string;
}

export interface UserMessage {
  role: 'user';
  text: string;
  /** True when nobody typed it: the run had no input, and the text says what triggered it. */
  unprompted: boolean;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  toolCalls: ModelToolCall[];
  /** What the provider wants sent back, such as its reasoning. It is stored as JSON, and only its adapter reads it. */
  providerState: JsonObject | null;
}

export interface ToolMessage {
  role: 'tool';
  callId: string;
  tool: string;
  /** JSON: the tool's result, or `{"error": {"code", "message"}}`. */
  text: string;
}

export type ModelMessage = UserMessage | AssistantMessage | ToolMessage;

export interface ModelRequest {
  system: string;
  /** Each tool call is followed by exactly one result. */
  messages: ModelMessage[];
  tools: ModelTool[];
}

export interface ModelUsage {
  inputTokens: number;
  outputTokens: number;
  /** True when the provider reported none. */
  estimated: boolean;
}

export interface ModelReply {
  message: AssistantMessage;
  usage: ModelUsage;
}

export interface ReplyOptions {
  /** Aborting closes the connection, and rejects with the signal's reason. */
  signal: AbortSignal;
  /** Called with each piece of the reply's text as it arrives. */
  onText: (text: string) => void;
}

export abstract class Model {
  /** `offline`, or the configured model's name. */
  abstract readonly name: string;

  /** Resolves only with a whole reply. One that was cut off or refused is a `PurserError` that says why. */
  abstract reply(request: ModelRequest, options: ReplyOptions): Promise<ModelReply>;
}
