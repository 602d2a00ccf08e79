let inRepl = false;

export function setInRepl(value: boolean): void {
  inRepl = value;
}

export function isInRepl(): boolean {
  return inRepl;
}

/** A command as the person would type it where they are: in the REPL, or in a shell. */
export function spell(command: string): string {
  return inRepl ? `/${command}` : `purser ${command}`;
}
