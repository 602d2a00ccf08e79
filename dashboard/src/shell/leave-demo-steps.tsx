import { Code, List } from '@mantine/core';
import type { ReactNode } from 'react';

export function LeaveDemoSteps(): ReactNode {
  return (
    <List type="ordered" size="sm" spacing={6}>
      <List.Item>
        Copy <Code>.env.example</Code> to <Code>.env</Code>, where you start Purser.
      </List.Item>
      <List.Item>
        Set <Code>PURSER_MODEL</Code>, with <Code>OPENAI_API_KEY</Code> or, for a local server,{' '}
        <Code>OPENAI_BASE_URL</Code>. Prices turn live too, unless <Code>PURSER_MARKET_DATA</Code> is set to{' '}
        <Code>simulated</Code>.
      </List.Item>
      <List.Item>Start Purser again. Your agents stay, and trades still use play money.</List.Item>
    </List>
  );
}
