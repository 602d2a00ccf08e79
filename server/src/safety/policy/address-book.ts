import { Injectable } from '@nestjs/common';
import { type Actor, type AddressBookEntry, type AddressInput, PAPER_CHAIN } from '@purser/shared-types';
import { parseAddress } from '../../connectors/chain/index.js';
import { Clock, toTimestamp } from '../../platform/clock/index.js';
import { Database } from '../../platform/database/index.js';
import { invalidFields, PurserError } from '../../platform/errors/index.js';
import { newId } from '../../platform/ids/index.js';
import { Audit } from '../audit/index.js';
import { AddressRow } from './policy.entities.js';

const BURN_ADDRESS = /^0x0*(dead)?$/i;

/** The only places to which funds can be sent. */
@Injectable()
export class AddressBook {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly audit: Audit,
  ) {}

  async list(): Promise<AddressBookEntry[]> {
    return (await this.db.read.find(AddressRow)).map(toEntry);
  }

  /**
   * The entry for an address or a label. It throws if there is none, but for play money while the book has nothing
   * for it: the paper account can be tried with no set-up.
   */
  async require(chain: string, to: string): Promise<AddressInput | undefined> {
    const entries = await this.db.read.findBy(AddressRow, { chain });
    const entry = entries.find(({ address, label }) => same(address, to) || same(label, to));
    if (entry || (chain === PAPER_CHAIN && entries.length === 0)) return entry;
    const message = `${to} is not in the address book for ${chain}. Only an admin can add it.`;
    throw new PurserError('conflict', 'address_not_in_book', message);
  }

  async add({ label, ...input }: AddressInput, actor: Actor): Promise<AddressBookEntry> {
    const chain = input.chain.toLowerCase();
    const address = await checksummed(input.address.trim());
    return this.db.write(async (tx) => {
      const entries = await this.db.read.findBy(AddressRow, { chain });
      const taken = entries.find((entry) => entry.address === address || same(entry.label, label));
      if (taken) {
        const message = `The address book has "${taken.label}" (${taken.address}) for ${chain} already. Remove that entry first.`;
        throw new PurserError('conflict', 'address_exists', message);
      }
      const row = {
        id: newId('addr'),
        label,
        chain,
        address,
        created_by: actor,
        created_at: this.clock.now(),
      };
      await tx.insert(AddressRow, row);
      await this.audit.record(tx, {
        action: 'safety.address_added',
        actor,
        subject: row.id,
        details: { label, chain, address },
      });
      return toEntry(row);
    });
  }

  remove(id: string, actor: Actor): Promise<AddressBookEntry> {
    return this.db.write(async (tx) => {
      const row = await this.db.read.findOneBy(AddressRow, { id });
      if (!row)
        throw new PurserError(
          'not_found',
          'address_not_found',
          `The address book has no entry with the id "${id}".`,
        );
      const { label, chain, address } = row;
      await tx.delete(AddressRow, { id });
      await this.audit.record(tx, {
        action: 'safety.address_removed',
        actor,
        subject: id,
        details: { label, chain, address },
      });
      return toEntry(row);
    });
  }
}

/** An address in one letter case carries no checksum, and gets one. In mixed case, a wrong one means a typing mistake. */
async function checksummed(written: string): Promise<string> {
  const refuse = (code: string, message: string): PurserError =>
    invalidFields([{ path: 'address', code, message }]);
  const address = parseAddress(written);
  if (!address) throw refuse('invalid_address', 'Must be an address: 0x and 40 hexadecimal digits.');
  if (BURN_ADDRESS.test(address)) throw refuse('zero_address', 'Nobody owns this address.');
  const proper = (await import('viem')).getAddress(address);
  const digits = written.slice(2);
  if ([proper.slice(2), digits.toLowerCase(), digits.toUpperCase()].includes(digits)) return proper;
  throw refuse(
    'bad_checksum',
    'Its capital letters do not match its checksum, so a character is wrong. Copy it again.',
  );
}

/** A tool's destination has no spaces, so it spells a label's with hyphens. */
function same(a: string, b: string): boolean {
  const spell = (text: string): string => text.toLowerCase().replace(/\s+/g, '-');
  return spell(a) === spell(b);
}

function toEntry(row: AddressRow): AddressBookEntry {
  return { ...row, created_at: toTimestamp(row.created_at) };
}
