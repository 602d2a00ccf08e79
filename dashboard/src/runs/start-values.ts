import { fieldErrors } from '@/api/http';

export interface Values {
  input: string;
  trigger: string;
  test: boolean;
}

export function looksLikeJson(text: string): boolean {
  return text.trimStart().startsWith('{');
}

/** JSON goes as it was typed, since parsing it here would round an amount before the server could refuse it. */
export function bodyOf({ input, trigger }: Values): Blob {
  const fields = [
    input.trim() && `"input":${looksLikeJson(input) ? input : JSON.stringify(input.trim())}`,
    trigger.trim() && `"trigger":${trigger}`,
  ];
  return new Blob([`{${fields.filter(Boolean).join(',')}}`]);
}

/** The server's words for each field. A fault in the body's JSON has no path, so it goes to the one field with JSON. */
export function refusalsOf(error: Error, values: Values): Record<string, string> {
  const [only, second] = (['input', 'trigger'] as const).filter((name) => looksLikeJson(values[name]));
  const placed = fieldErrors(error).map(({ path, message }) =>
    path === '' && only && !second
      ? ([only, message.replace(/ at line \d+, column \d+/, '')] as const)
      : ([path, message] as const),
  );
  return Object.fromEntries(placed.filter(([path]) => path === 'input' || path === 'trigger'));
}
