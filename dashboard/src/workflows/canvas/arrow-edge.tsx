import { type Edge, EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import classes from './canvas.module.css';
import type { Arrow } from './layout';

/** `taken` is left out where no run is shown. */
export type ArrowEdge = Edge<{ arrow: Arrow; taken?: boolean }, 'arrow'>;

export function ArrowView({ data }: EdgeProps<ArrowEdge>): ReactNode {
  if (!data) return null;
  const { path, from, labelAt, tip } = data.arrow;

  return (
    <g className={classes.arrow} data-taken={data.taken}>
      <path d={path} />
      <polygon points={`${tip.x - 5},${tip.y - 6} ${tip.x + 5},${tip.y - 6} ${tip.x},${tip.y + 1}`} />
      {from && from.branch !== 'next' && (
        <EdgeLabelRenderer>
          <span
            aria-hidden
            className={classes.branch}
            data-taken={data.taken}
            style={{ left: labelAt.x, top: labelAt.y }}
          >
            {data.taken && <Check size={12} />}
            {from.branch === 'then' ? 'True' : 'False'}
          </span>
        </EdgeLabelRenderer>
      )}
    </g>
  );
}
