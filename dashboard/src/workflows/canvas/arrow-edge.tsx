import type { Edge, EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import classes from './canvas.module.css';
import { type Arrow, BRANCH_LABEL } from './layout';

/** `taken` is left out where no run is shown. */
export type ArrowEdge = Edge<{ arrow: Arrow; taken?: boolean }, 'arrow'>;

export function ArrowView({ data }: EdgeProps<ArrowEdge>): ReactNode {
  if (!data) return null;
  const { path, from, labelAt, tip } = data.arrow;
  const { width, height } = BRANCH_LABEL;

  return (
    <g className={classes.arrow} data-taken={data.taken}>
      <path d={path} />
      <polygon points={`${tip.x - 5},${tip.y - 6} ${tip.x + 5},${tip.y - 6} ${tip.x},${tip.y + 1}`} />
      {from && from.branch !== 'next' && (
        <g className={classes.branch} transform={`translate(${labelAt.x} ${labelAt.y})`}>
          <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
          <text>{from.branch === 'then' ? 'True' : 'False'}</text>
        </g>
      )}
    </g>
  );
}
