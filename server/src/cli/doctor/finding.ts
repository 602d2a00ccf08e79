export interface Finding {
  check: string;
  status: 'ok' | 'warning' | 'failure';
  detail: string;
  remedy: string | null;
}

export function ok(check: string, detail: string): Finding {
  return { check, status: 'ok', detail, remedy: null };
}

export function warning(check: string, detail: string, remedy: string): Finding {
  return { check, status: 'warning', detail, remedy };
}

export function failure(check: string, detail: string, remedy: string): Finding {
  return { check, status: 'failure', detail, remedy };
}
