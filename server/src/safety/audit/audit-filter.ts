import { And, type FindOptionsWhere, LessThanOrEqual, MoreThanOrEqual, Raw } from 'typeorm';
import type { AuditEntryRow } from './audit-entry.entity.js';
import type { AuditFilter } from './audit.dto.js';

/** There is no `LIKE` here: it would read `%` and `_` as patterns, and in SQLite take "Admin" for "admin". */
export function whereOf(filter: AuditFilter): FindOptionsWhere<AuditEntryRow> {
  const { run_id, action, actor, subject, from, to } = filter;
  const times = [
    ...(from ? [MoreThanOrEqual(Date.parse(from))] : []),
    ...(to ? [LessThanOrEqual(Date.parse(to))] : []),
  ];
  return {
    ...(run_id && { run_id }),
    ...(subject && { subject }),
    ...(times.length > 0 && { at: And(...times) }),
    ...(action && {
      action: Raw((column) => `(${column} = :action OR substr(${column}, 1, length(:kind)) = :kind)`, {
        action,
        kind: `${action}.`,
      }),
    }),
    // The column is JSON text, which in a log that was tampered with may not parse.
    ...(actor && {
      actor: Raw((column) => `replace(${column}, :named, '') <> ${column}`, {
        named: `"name":${JSON.stringify(actor)}`,
      }),
    }),
  };
}
