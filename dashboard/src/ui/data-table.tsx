import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './data-table.module.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** For numbers and actions. */
  end?: boolean;
  /** Left out where the table is narrow, as on a phone. */
  wide?: boolean;
  /** Its text may break across lines. Give this to the column that should take up the slack. */
  wraps?: boolean;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  rowKey: (row: Row) => string | number;
  columns: Column<Row>[];
}

/** A `RowLink` in any cell makes its whole row a link. */
export function DataTable<Row>({ label, rows, rowKey, columns }: Props<Row>): ReactNode {
  const traits = ({ end, wide, wraps }: Column<Row>): object => ({
    className: classes.cell,
    mod: { end, wide, wraps },
  });

  return (
    <div className={classes.frame}>
      <Table aria-label={label} verticalSpacing="xs">
        <Table.Thead>
          <Table.Tr>
            {columns.map((column) => (
              <Table.Th key={column.header} {...traits(column)}>
                {column.header}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={rowKey(row)} className={classes.row}>
              {columns.map((column) => (
                <Table.Td key={column.header} {...traits(column)}>
                  {column.cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

export function RowLink({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className={classes.link} onClick={onClick}>
      {children}
    </button>
  );
}
