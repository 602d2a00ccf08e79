import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { WorkflowStep } from '@purser/shared-types';
import { type Branch, branchesOf, follow } from '../links';

/** What a box stands for. A branch that ends the run needs a box to point at. */
export type Subject = { kind: 'trigger' } | { kind: 'step'; step: WorkflowStep } | { kind: 'end' };

interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {
  id: string;
  subject: Subject;
}

export interface Arrow {
  source: string;
  target: string;
  /** Null for the arrow from the trigger. */
  from: { stepId: string; branch: Branch } | null;
  /** A step's id, or null for the end of the run. */
  to: string | null;
  /** An SVG path. */
  path: string;
  tip: Point;
  labelAt: Point;
}

export interface Drawing extends Size {
  boxes: Box[];
  arrows: Arrow[];
}

const TRIGGER = 'trigger';
const END: Size = { width: 64, height: 28 };
const WIDE = { trigger: { width: 248, height: 80 }, step: { width: 248, height: 102 }, end: END };
const NARROW = { trigger: { width: 176, height: 102 }, step: { width: 176, height: 126 }, end: END };
export const BRANCH_LABEL: Size = { width: 52, height: 22 };
const SPACING: GraphLabel = { nodesep: 16, ranksep: 36, marginx: 8, marginy: 24 };

/** From top to bottom, so that a long workflow grows the way the page scrolls. */
export function draw(steps: WorkflowStep[], { narrow = false } = {}): Drawing {
  const sizes = narrow ? NARROW : WIDE;
  const subjects = new Map<string, Subject>([[TRIGGER, { kind: 'trigger' }]]);
  const links: Pick<Arrow, 'source' | 'target' | 'from' | 'to'>[] = [];
  if (steps[0]) links.push({ source: TRIGGER, target: boxOf(steps[0]), from: null, to: steps[0].id });
  for (const step of steps) {
    subjects.set(boxOf(step), { kind: 'step', step });
    for (const branch of branchesOf(step)) {
      const next = follow(steps, step, branch);
      if (!next && branch === 'next') continue;
      const target = next ? boxOf(next) : `end:${branch}:${step.id}`;
      if (!next) subjects.set(target, { kind: 'end' });
      links.push({ source: boxOf(step), target, from: { stepId: step.id, branch }, to: next?.id ?? null });
    }
  }

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true }).setGraph({ ...SPACING });
  for (const [id, { kind }] of subjects) graph.setNode(id, { ...sizes[kind] });
  links.forEach(({ source, target, from }, index) => {
    graph.setEdge(
      source,
      target,
      from && from.branch !== 'next' ? { ...BRANCH_LABEL, labelpos: 'c' } : {},
      String(index),
    );
  });
  layout(graph);

  const side = (id: string, sign: 1 | -1): Point => {
    const { x = 0, y = 0, height } = graph.node(id);
    return { x, y: y + (sign * height) / 2 };
  };
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: [...subjects].map(([id, subject]) => {
      const [top, size] = [side(id, -1), sizes[subject.kind]];
      return { id, subject, ...size, x: top.x - size.width / 2, y: top.y };
    }),
    arrows: links.map((link, index) => {
      const { points = [], x = 0, y = 0 } = graph.edge(link.source, link.target, String(index));
      const tip = side(link.target, -1);
      const path = curveThrough([side(link.source, 1), ...points.slice(1, -1), tip]);
      return { ...link, path, tip, labelAt: { x, y } };
    }),
  };
}

function boxOf({ id }: WorkflowStep): string {
  return `step:${id}`;
}

/** The points between are dagre's, which lead an arrow round the steps that it skips. */
function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      if (!last) return `M${x},${y}`;
      const middle = (last.y + y) / 2;
      return `C${last.x},${middle} ${x},${middle} ${x},${y}`;
    })
    .join(' ');
}
