import type { Redactor } from '../../platform/config/index.js';
import type { Report } from './outbox.js';

const MAX_REASON_CHARACTERS = 400;

const ADVICE = {
  refused: "Check the channel's settings.",
  unreachable: "Check the connection, and the channel's settings.",
  busy: 'Try again later.',
  gone: 'That address is not tried again. Set a new one, then restart Purser.',
};

/** Words a report for a person. Empty when all went well. */
export function explain(report: Report, service: string, redactor: Redactor): string {
  if (report.reason === undefined) return '';
  // Masked before it is shortened, since half a secret would no longer be recognised.
  const line = redactor.text(report.reason).replace(/[\p{Cc}\s]+/gu, ' ');
  const reason = line
    .slice(0, MAX_REASON_CHARACTERS)
    .toWellFormed()
    .replace(/[. ]+$/, '');
  const { arrived, total } = report;
  const progress = total === 1 ? 'Nothing arrived.' : `${arrived} of ${total} parts had arrived.`;

  switch (report.outcome) {
    case 'accepted':
      return `Delivered, but ${reason}.`;
    case 'refused':
      return `Sending to ${service} failed: ${reason}. ${progress} ${ADVICE[report.fault ?? 'refused']}`;
    case 'unknown':
      return total === 1
        ? `The message may have reached ${service}: ${reason}. It is not sent again.`
        : `Part ${arrived + 1} may have reached ${service}: ${reason}. ${progress} Nothing more is sent.`;
  }
}
