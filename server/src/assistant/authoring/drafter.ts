import { Injectable } from '@nestjs/common';
import { Model, withHistory } from '../../connectors/llm/index.js';
import { DeltaBuffer } from '../../engine/agent-loop/index.js';
import { MINUTE_MS, withDeadline } from '../../platform/clock/index.js';
import { Redactor, Settings } from '../../platform/config/index.js';
import { PurserError } from '../../platform/errors/index.js';
import type { Brief } from './brief.js';
import { previewsOf } from './previews.js';
import { exchangesOf, requestFor } from './prompt.js';
import { WorkLog } from './work-log.js';
import { WorkflowSkill } from './workflow.skill.js';

const TIMEOUT_MINUTES = 5;

/** One model call, whose steps are previewed as they are typed. */
@Injectable()
export class Drafter {
  constructor(
    private readonly model: Model,
    private readonly skill: WorkflowSkill,
    private readonly log: WorkLog,
    private readonly redactor: Redactor,
    private readonly settings: Settings,
  ) {}

  async draft(brief: Brief, attempt: number, signal: AbortSignal): Promise<string> {
    const own = this.redactor.json(requestFor(brief, await this.skill.render()));
    const request = withHistory(own, exchangesOf(brief), this.settings.model);
    const preview = this.previewer(brief, attempt);
    let typed = '';
    const deltas = new DeltaBuffer(this.redactor, ({ text }) => void preview((typed += text)));
    const late = new PurserError(
      'upstream',
      'limit_reached',
      `The model did not finish within ${TIMEOUT_MINUTES} minutes.`,
    );
    try {
      const { message } = await withDeadline(TIMEOUT_MINUTES * MINUTE_MS, late, (deadline) =>
        this.model.reply(request, {
          signal: AbortSignal.any([signal, deadline]),
          onText: (text) => deltas.add(text),
        }),
      );
      const text = this.redactor.text(message.text);
      deltas.take();
      await preview(text);
      return text;
    } finally {
      deltas.take();
    }
  }

  /** Sends a patch for each item that differs from its last one. A preview that fails costs only that preview. */
  private previewer({ build: { id }, base }: Brief, attempt: number): (text: string) => Promise<void> {
    const sent: string[] = [];
    return (text) =>
      this.log
        .whileBuilding(id, async (tx) => {
          for (const [index, preview] of previewsOf(text, base).entries()) {
            if (sent[index] === JSON.stringify(preview)) continue;
            sent[index] = JSON.stringify(preview);
            await this.log.emit(tx, id, 'workflow.patch', { attempt, index, ...preview });
          }
        })
        .catch(() => undefined);
  }
}
