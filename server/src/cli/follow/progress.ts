import {
  ADHOC_STEP_ID,
  type FundMove,
  type RunEvent,
  type RunEventData,
  type Timestamp,
} from '@purser/shared-types';
import { clean, shorten } from '../terminal/clean.js';
import { Gutter } from '../terminal/gutter.js';
import { fit, time } from '../terminal/layout.js';
import { note, notePart, type Style } from '../terminal/output.js';
import { outcomeView } from '../views/moves.js';
import { hasOutcome } from './states.js';

const MAX_FAILURE_LENGTH = 320;

/** Tells a run's story on standard error. */
export class Progress {
  /** What the model has written since anything else was shown. */
  private text = '';
  private lineOpen = false;
  private gutter = new Gutter(process.stderr);
  private readonly shownMoves = new Map<string, FundMove['status']>();

  show(event: RunEvent): void {
    switch (event.type) {
      case 'workflow:step':
        this.showStep(event.data);
        break;
      case 'agent:delta':
        this.showText(event.data);
        break;
      case 'tool:call':
        this.line(fit(`→ ${event.data.tool} ${event.data.arguments}`), 'dim');
        break;
      case 'tool:result':
        this.showFailure(event.data);
        break;
      case 'fund:updated':
        this.showMove(event.data.move);
        break;
      default:
        break;
    }
  }

  /** Shows each outcome once, and passes over the steps on the way to it. */
  showMove(move: FundMove): void {
    const notable = hasOutcome(move) || move.status === 'unknown';
    if (!notable || this.shownMoves.get(move.id) === move.status) return;
    this.shownMoves.set(move.id, move.status);
    this.line(
      `\n${outcomeView(move)}\n`,
      ['settled', 'simulated'].includes(move.status) ? 'green' : 'yellow',
    );
  }

  showWait(until: Timestamp): void {
    this.line(`Waiting until ${time(until)}.`, 'dim');
  }

  /** Whether `answer` is the last thing on the screen. */
  endsWith(answer: string): boolean {
    return this.text.trim() === answer.trim();
  }

  endLine(): void {
    if (this.lineOpen) note('');
    this.lineOpen = false;
    this.gutter = new Gutter(process.stderr);
  }

  private showStep({ step_id, kind, status }: RunEventData['workflow:step']): void {
    if (status === 'running' && step_id !== ADHOC_STEP_ID) this.line(`Step ${step_id} (${kind})`, 'bold');
  }

  private showText({ text, offset }: RunEventData['agent:delta']): void {
    if (offset === 0) {
      this.endLine();
      this.text = '';
    }
    this.text += text;
    this.lineOpen = !clean(text).endsWith('\n');
    notePart(this.gutter.mark(text), process.stdout.isTTY ? undefined : 'dim');
  }

  private showFailure({ tool, ok, result }: RunEventData['tool:result']): void {
    const message = ok ? undefined : (result as { error?: { message?: string } } | null)?.error?.message;
    if (message !== undefined) this.line(`✗ ${shorten(`${tool}: ${message}`, MAX_FAILURE_LENGTH)}`, 'yellow');
  }

  private line(text: string, style: Style): void {
    this.endLine();
    this.text = '';
    note(text, style);
  }
}
