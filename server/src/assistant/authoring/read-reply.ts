import type { FieldMessage, JsonObject } from '@purser/shared-types';
import { messageOf } from '../../platform/errors/index.js';
import { parseJson } from '../../platform/validation/index.js';

export type Reply = { question: string } | { json: JsonObject } | { errors: FieldMessage[] };

const MAX_QUESTION_CHARACTERS = 1000;

/** Models put fences and pleasantries around their JSON. This is the text from where it starts, if it has started. */
export function fromFirstObject(text: string): string | undefined {
  const start = text.search(/\{\s*"/);
  return start === -1 ? undefined : text.slice(start);
}

/** The JSON itself is never repaired. Words with no JSON at all are a question. */
export function readReply(text: string): Reply {
  const rest = fromFirstObject(text);
  if (rest === undefined)
    return text.trim() === '' || text.includes('{')
      ? refusal('The reply must be one JSON object.')
      : asked(text);
  try {
    const json = parseJson(rest.slice(0, rest.lastIndexOf('}') + 1 || undefined)) as JsonObject;
    return typeof json.question === 'string' && json.question.trim() !== '' ? asked(json.question) : { json };
  } catch (error) {
    return refusal(messageOf(error));
  }
}

function asked(question: string): Reply {
  return { question: question.trim().slice(0, MAX_QUESTION_CHARACTERS).toWellFormed() };
}

function refusal(message: string): Reply {
  return { errors: [{ path: '', code: 'invalid_json', message }] };
}
