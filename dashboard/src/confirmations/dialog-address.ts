import { setParams, useParam } from '@/ui/use-address';

/** The dialog shows the move that `?move=` names, on any page. */
export const moveDialog = {
  show: (id: string): void => setParams({ move: id }),
  /** Never takes the place of a move that is being read: a press meant for one must not land on another. */
  offer: (id: string): void => {
    if (!new URLSearchParams(location.search).has('move')) moveDialog.show(id);
  },
  close: (): void => setParams({ move: null }),
};

export function useOpenMoveId(): string | null {
  return useParam('move');
}
