import '@xyflow/react/dist/base.css';
import { useComputedColorScheme } from '@mantine/core';
import { useElementSize, useMergedRef } from '@mantine/hooks';
import type { Run, WorkflowStep } from '@purser/shared-types';
import { Position, ReactFlow } from '@xyflow/react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { tookBranch } from '../progress';
import { type ArrowEdge, ArrowView } from './arrow-edge';
import { type BoxNode, BoxView, type Scene } from './box-node';
import classes from './canvas.module.css';
import { type Arrow, type Box, draw } from './layout';

/** Below this the text is too small to read, so a wider drawing scrolls sideways instead. */
const MIN_ZOOM = 0.85;

const NODE_TYPES = { box: BoxView };
const EDGE_TYPES = { arrow: ArrowView };

/** The drawing is as tall as it needs to be, and leaves every wheel, touch and key to the page. */
const STILL = {
  panOnDrag: false,
  zoomOnScroll: false,
  zoomOnPinch: false,
  zoomOnDoubleClick: false,
  preventScrolling: false,
  autoPanOnNodeFocus: false,
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  zoomActivationKeyCode: null,
};

export function Flow({ steps, ...scene }: Scene & { steps: WorkflowStep[] }): ReactNode {
  const scheme = useComputedColorScheme();
  const frame = useRef<HTMLDivElement>(null);
  const { ref: measure, width: room } = useElementSize<HTMLDivElement>();
  const ref = useMergedRef(frame, measure);
  const wide = useMemo(() => draw(steps), [steps]);
  const narrow = room > 0 && wide.width * MIN_ZOOM > room;
  const drawing = useMemo(() => (narrow ? draw(steps, { narrow }) : wide), [narrow, steps, wide]);
  const zoom = Math.min(1, Math.max(MIN_ZOOM, room / drawing.width));
  const width = Math.floor(Math.max(room, drawing.width * zoom));
  const viewport = useMemo(
    () => ({ x: Math.round((width - drawing.width * zoom) / 2), y: 0, zoom }),
    [width, drawing, zoom],
  );

  // A drawing that is too wide opens on its trigger, and not on what may be an empty corner.
  const [trigger] = drawing.boxes;
  const left = trigger ? (trigger.x + trigger.width / 2) * zoom - room / 2 : 0;
  useEffect(() => {
    frame.current?.scrollTo({ left });
  }, [left]);

  return (
    <div
      ref={ref}
      className={classes.frame}
      data-narrow={narrow || undefined}
      role="group"
      aria-label="Steps"
      tabIndex={width > room ? 0 : undefined}
    >
      {room > 0 && (
        <div style={{ width, height: drawing.height * zoom }}>
          <ReactFlow
            {...STILL}
            nodes={drawing.boxes.map((box) => nodeOf(box, scene))}
            edges={drawing.arrows.map((arrow, index) => edgeOf(arrow, index, scene.run))}
            nodeTypes={NODE_TYPES}
            edgeTypes={EDGE_TYPES}
            viewport={viewport}
            forceColorMode={scheme}
          />
        </div>
      )}
    </div>
  );
}

/** With its size and handles given, a node is not hidden to be measured each time the run moves on. */
function nodeOf({ id, subject, x, y, width, height }: Box, scene: Scene): BoxNode {
  return {
    id,
    type: 'box',
    position: { x, y },
    width,
    height,
    measured: { width, height },
    handles: [
      { type: 'target', position: Position.Top, x: width / 2, y: 0 },
      { type: 'source', position: Position.Bottom, x: width / 2, y: height },
    ],
    data: { subject, scene },
  };
}

function edgeOf(arrow: Arrow, index: number, run: Run | undefined): ArrowEdge {
  const { source, target, from, to } = arrow;
  const taken = run && (from ? tookBranch(run, from.stepId, from.branch) : run.steps.length > 0);
  const when = { then: ' if true', else: ' if false', next: '' }[from?.branch ?? 'next'];
  return {
    id: String(index),
    type: 'arrow',
    source,
    target,
    ariaLabel: `From ${from?.stepId ?? 'the trigger'} to ${to ?? 'the end'}${when}${taken ? ', taken' : ''}`,
    data: { arrow, taken },
  };
}
