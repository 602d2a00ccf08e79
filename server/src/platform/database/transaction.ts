import type { Type } from '@nestjs/common';
import type { EntityManager, FindOptionsWhere, ObjectLiteral, QueryDeepPartialEntity } from 'typeorm';

export type Reader = Pick<
  EntityManager,
  'find' | 'findBy' | 'findOne' | 'findOneBy' | 'findOneByOrFail' | 'countBy' | 'existsBy' | 'query'
>;

/** One all-or-nothing write. Rows go in whole, and change only by conditional update. */
export class Transaction {
  readonly commitHooks: (() => void)[] = [];
  private ended = false;

  constructor(private readonly connection: EntityManager) {}

  get open(): boolean {
    return !this.ended;
  }

  async insert<Row extends ObjectLiteral>(entity: Type<Row>, row: NoInfer<Row>): Promise<void> {
    await this.manager.insert(entity, row as QueryDeepPartialEntity<Row>);
  }

  /** Whether any row matched, which makes this a compare-and-set. */
  async update<Row extends ObjectLiteral>(
    entity: Type<Row>,
    where: NoInfer<FindOptionsWhere<Row>>,
    changes: NoInfer<Partial<Row>>,
  ): Promise<boolean> {
    const { affected } = await this.manager.update(entity, where, changes as QueryDeepPartialEntity<Row>);
    return affected !== 0;
  }

  async delete<Row extends ObjectLiteral>(
    entity: Type<Row>,
    where: NoInfer<FindOptionsWhere<Row>>,
  ): Promise<void> {
    await this.manager.delete(entity, where);
  }

  /** Like `delete`, but says whether any row matched, so that a row can be used only once. */
  async consume<Row extends ObjectLiteral>(
    entity: Type<Row>,
    where: NoInfer<FindOptionsWhere<Row>>,
  ): Promise<boolean> {
    const { affected } = await this.manager.delete(entity, where);
    return affected !== 0;
  }

  /** Runs once the write is on disk, and never if it rolls back. The hook must not throw. */
  afterCommit(hook: () => void): void {
    this.commitHooks.push(hook);
  }

  end(): void {
    this.ended = true;
  }

  /** The connection is shared, so a statement that came late would land in somebody else's write. */
  private get manager(): EntityManager {
    if (this.ended) throw new Error('This transaction has ended.');
    return this.connection;
  }
}
