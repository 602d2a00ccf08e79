import type { EventSignature } from './event-signature.js';

/** The positions of an event's indexed arguments, in order. */
export type Layout = number[];

/** Fixed by ERC-20, ERC-721 and ERC-1155. */
const STANDARD_LAYOUTS = new Map<string, Layout>([
  ['Transfer(address,address,uint256)', [0, 1]],
  ['Approval(address,address,uint256)', [0, 1]],
  ['ApprovalForAll(address,address,bool)', [0, 1]],
  ['TransferSingle(address,address,address,uint256,uint256)', [0, 1, 2]],
  ['TransferBatch(address,address,address,uint256[],uint256[])', [0, 1, 2]],
]);

/** A log says how many arguments are indexed, but not which. These are the choices that the signature leaves open. */
export function possibleLayouts({ canonical, args }: EventSignature, indexedCount: number): Layout[] {
  const marked = args.flatMap(({ indexed }, position) => (indexed ? position : []));
  const fits = (layout: Layout): boolean =>
    layout.length === indexedCount && marked.every((position) => layout.includes(position));
  const standard = STANDARD_LAYOUTS.get(canonical);
  if (standard && fits(standard)) return [standard];
  return choose([...args.keys()], indexedCount).filter(fits);
}

function choose(positions: number[], count: number): Layout[] {
  if (count === 0) return [[]];
  return positions.flatMap((first, index) =>
    choose(positions.slice(index + 1), count - 1).map((rest) => [first, ...rest]),
  );
}
