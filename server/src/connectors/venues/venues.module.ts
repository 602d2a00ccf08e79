import { Module } from '@nestjs/common';
import { Settings } from '../../platform/config/index.js';
import { MarketDataModule } from '../market-data/index.js';
import { Accounts } from './accounts.js';
import { PaperAccount } from './paper/paper-account.js';
import { PaperBook } from './paper/paper-book.js';
import { PaperSender } from './paper/paper-sender.js';
import { Senders } from './sending.js';

@Module({
  imports: [MarketDataModule],
  providers: [
    PaperBook,
    PaperAccount,
    PaperSender,
    {
      provide: Accounts,
      inject: [Settings, PaperAccount],
      useFactory: (settings: Settings, paper: PaperAccount) => new Accounts([paper], settings),
    },
    {
      provide: Senders,
      inject: [PaperAccount, PaperSender],
      useFactory: ({ id }: PaperAccount, sender: PaperSender) => new Senders(new Map([[id, sender]])),
    },
  ],
  exports: [Accounts, Senders],
})
export class VenuesModule {}
