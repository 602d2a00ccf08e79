import { advance, type Finding, rewind, startAt, withKeys } from './chain-cursor.js';

const block = (number: number) => ({ number, hash: `0x${number}` as const, time: 0 });

function finding(blockNumber: number, transactionHash: string, logIndex: number): Finding {
  return { blockNumber, transactionHash, transactionIndex: 0, logIndex, fields: {} };
}

describe('a chain cursor', () => {
  it('knows each log of a transaction again, and reports one that its second mining adds', () => {
    const first = advance(
      startAt(block(0), 0),
      block(1),
      withKeys([0, 1].map((at) => finding(1, '0xa', at))),
    );
    const again = withKeys([7, 8, 9].map((at) => finding(2, '0xa', at)));
    expect(first.fresh).toHaveLength(2);
    expect(advance(rewind(first.cursor, block(0)), block(2), again).fresh).toMatchObject([{ logIndex: 9 }]);
  });

  it.each([0, 100])('stays bounded with %d matches a poll', (count) => {
    let cursor = startAt(block(0), 0);
    for (let number = 1; number <= 500; number++) {
      const findings = Array.from({ length: count }, (_, at) =>
        finding(number, `${number}`.padStart(64, '0'), at),
      );
      cursor = advance(cursor, block(number), withKeys(findings)).cursor;
    }
    expect(cursor.checkpoints).toHaveLength(count === 0 ? 128 : 21);
    expect(JSON.stringify(cursor).length).toBeLessThan(64_000);
  });
});
