import type { TestingModuleBuilder } from '@nestjs/testing';
import { PaperSender } from '../src/connectors/venues/paper/paper-sender.js';
import { type Sender, Senders } from '../src/connectors/venues/sending.js';

type Faults = {
  [Call in 'sign' | 'submit' | 'lookUp']?: (
    paper: Sender,
    ...args: Parameters<Sender[Call]>
  ) => ReturnType<Sender[Call]>;
};

/** The paper venue behind a bad network. A test sets `faults` to change what a call does. */
export class UnreliableVenue {
  faults: Faults = {};
  readonly signed: string[] = [];
  readonly submitted: string[] = [];

  readonly customize = (builder: TestingModuleBuilder) =>
    builder.overrideProvider(Senders).useFactory({
      inject: [PaperSender],
      factory: (paper: Sender) => new Senders(new Map([['paper', this.wrap(paper)]])),
    });

  private wrap(paper: Sender): Sender {
    return {
      sign: (order, lastNonce) => {
        this.signed.push(order.clientId);
        return this.faults.sign?.(paper, order, lastNonce) ?? paper.sign(order, lastNonce);
      },
      submit: (leg) => {
        this.submitted.push(leg.clientId);
        return this.faults.submit?.(paper, leg) ?? paper.submit(leg);
      },
      lookUp: (leg) => this.faults.lookUp?.(paper, leg) ?? paper.lookUp(leg),
    };
  }
}

/** A promise that a test resolves by hand, to hold something at a chosen point. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}
