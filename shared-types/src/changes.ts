/** The data of a `changed` event: what is worth reading again. It holds none of what changed. */
export interface Changes {
  /** The ids of the runs that have new events. */
  runs: string[];
  /** The ids of the workflow builds that have new events. */
  builds: string[];
  notifications: boolean;
  /** Something was recorded in the audit log, as every change to a definition, a move or a token is. */
  audit: boolean;
}
