import { setParams, useParam } from '@/ui/use-address';

const dismissed = new Set<string | null>();

const shownId = (): string | null => new URLSearchParams(location.search).get('move');

/** The dialog shows the move that `?move=` names, on any page. */
export const moveDialog = {
  show: (id: string): void => setParams({ move: id }),
  /**
   * Never takes the place of a move that is being read, since a press meant for one must not land on another. Nor
   * does it bring back one that the person has put aside.
   */
  offer: (id: string): void => {
    if (shownId() === null && !dismissed.has(id)) moveDialog.show(id);
  },
  close: (): void => {
    dismissed.add(shownId());
    setParams({ move: null });
  },
};

export function useOpenMoveId(): string | null {
  return useParam('move');
}
