import { Anchor, Typography } from '@mantine/core';
import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import classes from './markdown.module.css';

/** A model's heading must not become part of the page's outline. */
function Heading({ children }: { children?: ReactNode }): ReactNode {
  return (
    <p>
      <strong>{children}</strong>
    </p>
  );
}

/** Only the address of another site becomes a link, so a model cannot dress up a link to one of Purser's own pages. */
function OutsideLink({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const isWeb = /^https?:\/\//i.test(href) && URL.canParse(href);
  if (!isWeb || new URL(href).origin === location.origin) return children;
  return (
    <Anchor href={href} title={href} target="_blank" rel="noreferrer" inherit>
      {children}
    </Anchor>
  );
}

const COMPONENTS: Components = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
  a: OutsideLink,
  // Loading an image would hand its address, and whatever a model put in it, to another host.
  img: ({ alt }) => `[image${alt ? `: ${alt}` : ''}]`,
  input: ({ checked }) => (checked ? '☑' : '☐'),
};

/** Text from a model. HTML in it stays text. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <Typography className={classes.text}>
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </Typography>
  );
}
