import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { setNonce } from 'get-nonce';
import type { ReactNode } from 'react';
import { createQueryClient } from '@/api/query-client';
import { SessionGate } from '@/session/session-gate';
import { styleNonce } from '@/ui/style-nonce';
import { Frame } from './frame';
import { theme, themeVariables } from './theme';

// For the scroll lock behind dialogs.
setNonce(styleNonce());

const queryClient = createQueryClient();

export function Providers({ children }: { children: ReactNode }): ReactNode {
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={themeVariables}
      defaultColorScheme="auto"
      getStyleNonce={styleNonce}
    >
      <QueryClientProvider client={queryClient}>
        <Notifications position="bottom-left" autoClose={5000} limit={4} />
        <SessionGate>
          <Frame>{children}</Frame>
        </SessionGate>
      </QueryClientProvider>
    </MantineProvider>
  );
}
