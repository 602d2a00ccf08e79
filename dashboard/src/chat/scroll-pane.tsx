import { Button } from '@mantine/core';
import { ArrowDown } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import classes from './chat.module.css';

interface Props {
  /** Whether it keeps its end in view at all. */
  follows: boolean;
  /** Each new value brings it back to the end. */
  resetOn: unknown;
  children: ReactNode;
}

const SLACK_PX = 24;

const isAtEnd = (pane: HTMLElement): boolean =>
  pane.scrollHeight - pane.scrollTop - pane.clientHeight < SLACK_PX;

/** Keeps its end in view as it grows, until the person scrolls up or opens something to read. */
export function ScrollPane({ follows, resetOn, children }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const stuck = useRef(true);
  const lastTop = useRef(0);
  const [isAway, setAway] = useState(false);

  useEffect(() => {
    const pane = scroller.current;
    if (!pane || !follows) return undefined;
    stuck.current = true;
    const observer = new ResizeObserver(() => {
      if (stuck.current) pane.scrollTop = pane.scrollHeight;
      stuck.current = isAtEnd(pane);
      lastTop.current = pane.scrollTop;
      setAway(!stuck.current);
    });
    for (const box of [pane, ...pane.children]) observer.observe(box);
    return () => observer.disconnect();
  }, [follows, resetOn]);

  const noteScroll = (pane: HTMLElement): void => {
    // Growth also leaves it short of the end for a moment, so only a move upwards lets go.
    if (isAtEnd(pane)) stuck.current = true;
    else if (pane.scrollTop < lastTop.current) stuck.current = false;
    lastTop.current = pane.scrollTop;
    setAway(!stuck.current);
  };
  const noteOpening = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest('summary')) stuck.current = false;
  };

  return (
    <div className={classes.pane}>
      <div
        ref={scroller}
        role="region"
        aria-label="Conversation"
        tabIndex={0}
        className={classes.scroller}
        onScroll={({ currentTarget }) => noteScroll(currentTarget)}
        onClickCapture={noteOpening}
      >
        <div className={classes.column}>{children}</div>
      </div>
      {follows && isAway && (
        <Button
          size="xs"
          radius="xl"
          variant="default"
          leftSection={<ArrowDown size={14} />}
          className={classes.jump}
          onClick={() => {
            scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
            scroller.current?.focus();
          }}
        >
          Jump to the latest
        </Button>
      )}
    </div>
  );
}
