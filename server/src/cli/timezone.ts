/** This machine's. Nothing if `TZ` names no zone, and the server then takes UTC. */
export function localTimezone(): string | undefined {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone === 'Etc/Unknown' ? undefined : timeZone;
}
