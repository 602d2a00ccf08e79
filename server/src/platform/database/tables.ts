import type { Type } from '@nestjs/common';
import type {
  DataSource,
  FindManyOptions,
  FindOptionsWhere,
  ObjectLiteral,
  QueryResult,
  QueryRunner,
} from 'typeorm';
import { nameOf, Statement } from './statement.js';

type Where<Row> = NoInfer<FindOptionsWhere<Row> | FindOptionsWhere<Row>[]>;
type Search<Row> = NoInfer<Pick<FindManyOptions<Row>, 'select' | 'where' | 'order' | 'take' | 'skip'>>;

export type Reader = Omit<Tables, 'insert' | 'update' | 'delete'>;

/**
 * Single-table statements over TypeORM's entities, operators and driver. Its own query builder is left out: it took half
 * of a run's time, in writing the same statements afresh and with numbers in their text.
 */
export class Tables {
  private readonly runner: QueryRunner;

  constructor(private readonly source: DataSource) {
    this.runner = source.createQueryRunner();
  }

  query<Rows>(sql: string, parameters?: unknown[]): Promise<Rows> {
    return this.runner.query(sql, parameters) as Promise<Rows>;
  }

  async find<Row extends ObjectLiteral>(
    entity: Type<Row>,
    { select, where, order = {}, take, skip }: Search<Row> = {},
  ): Promise<Row[]> {
    const statement = this.on(entity);
    const columns = select
      ? Object.keys(select).map((property) => statement.column(property))
      : statement.entity.columns;
    const keys = Object.entries(order).map(
      ([property, way]) => `${nameOf(statement.column(property))} ${directionOf(way)}`,
    );
    const { records } = await this.run(statement, [
      `SELECT ${columns.map(nameOf).join(', ')} FROM ${statement.table} WHERE ${statement.where(where)}`,
      keys.length > 0 && `ORDER BY ${keys.join(', ')}`,
      (take ?? skip) !== undefined && `LIMIT ${statement.bind(take ?? Number.MAX_SAFE_INTEGER)}`,
      skip !== undefined && `OFFSET ${statement.bind(skip)}`,
    ]);
    return (records as ObjectLiteral[]).map((record) => {
      const row: ObjectLiteral = {};
      for (const column of columns) {
        row[column.propertyName] = this.source.driver.prepareHydratedValue(
          record[column.databaseName],
          column,
        ) as unknown;
      }
      return row as Row;
    });
  }

  findBy<Row extends ObjectLiteral>(entity: Type<Row>, where: Where<Row>): Promise<Row[]> {
    return this.find(entity, { where });
  }

  async findOne<Row extends ObjectLiteral>(entity: Type<Row>, search: Search<Row>): Promise<Row | null> {
    return (await this.find(entity, { ...search, take: 1 }))[0] ?? null;
  }

  findOneBy<Row extends ObjectLiteral>(entity: Type<Row>, where: Where<Row>): Promise<Row | null> {
    return this.findOne(entity, { where });
  }

  async findOneByOrFail<Row extends ObjectLiteral>(entity: Type<Row>, where: Where<Row>): Promise<Row> {
    const row = await this.findOneBy(entity, where);
    if (!row) throw new Error(`No ${entity.name} matches ${JSON.stringify(where)}.`);
    return row;
  }

  async countBy<Row extends ObjectLiteral>(entity: Type<Row>, where: Where<Row>): Promise<number> {
    const statement = this.on(entity);
    const { records } = await this.run(statement, [
      `SELECT count(*) AS count FROM ${statement.table} WHERE ${statement.where(where)}`,
    ]);
    return (records[0] as { count: number }).count;
  }

  async existsBy<Row extends ObjectLiteral>(entity: Type<Row>, where: Where<Row>): Promise<boolean> {
    const statement = this.on(entity);
    const { records } = await this.run(statement, [
      `SELECT 1 FROM ${statement.table} WHERE ${statement.where(where)} LIMIT 1`,
    ]);
    return records.length > 0;
  }

  async insert<Row extends ObjectLiteral>(entity: Type<Row>, row: Row): Promise<void> {
    const statement = this.on(entity);
    const { columns } = statement.entity;
    const values = columns.map((column) => statement.bind(row[column.propertyName] ?? null, column));
    await this.run(statement, [
      `INSERT INTO ${statement.table} (${columns.map(nameOf).join(', ')}) VALUES (${values.join(', ')})`,
    ]);
  }

  /** Whether any row matched. A change that is undefined is left out. */
  async update<Row extends ObjectLiteral>(
    entity: Type<Row>,
    where: Where<Row>,
    changes: Partial<Row>,
  ): Promise<boolean> {
    const statement = this.on(entity);
    const assignments = Object.entries(changes).flatMap(([property, value]) => {
      const column = statement.column(property);
      return value === undefined ? [] : `${nameOf(column)} = ${statement.bind(value, column)}`;
    });
    const { affected } = await this.run(statement, [
      `UPDATE ${statement.table} SET ${assignments.join(', ')} WHERE ${statement.where(where)}`,
    ]);
    return affected !== 0;
  }

  /** Whether any row matched. */
  async delete<Row extends ObjectLiteral>(entity: Type<Row>, where: Where<Row>): Promise<boolean> {
    const statement = this.on(entity);
    const { affected } = await this.run(statement, [
      `DELETE FROM ${statement.table} WHERE ${statement.where(where)}`,
    ]);
    return affected !== 0;
  }

  private on(entity: Type<object>): Statement {
    return new Statement(this.source.driver, this.source.getMetadata(entity));
  }

  private run({ parameters }: Statement, clauses: (string | false)[]): Promise<QueryResult> {
    return this.runner.query(clauses.filter(Boolean).join(' '), parameters, true);
  }
}

function directionOf(way: unknown): string {
  if (typeof way === 'string' && /^(asc|desc)$/i.test(way)) return way;
  throw new Error('An order is "ASC" or "DESC".');
}
