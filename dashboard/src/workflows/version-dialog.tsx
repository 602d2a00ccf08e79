import { Alert, Button, Modal, type ModalProps } from '@mantine/core';
import type { Workflow } from '@purser/shared-types';
import { GitCompareArrows } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';

interface Props extends Pick<ModalProps, 'opened' | 'onClose' | 'title' | 'size'> {
  workflow: Workflow;
  children: (seen: Workflow) => ReactNode;
}

/** Holds the version that it was opened on, so that what a person agrees to cannot change as they read it. */
export function VersionDialog({ workflow, children, ...modal }: Props): ReactNode {
  return (
    <Modal {...modal}>
      <Held workflow={workflow} opened={modal.opened}>
        {children}
      </Held>
    </Modal>
  );
}

function Held({ workflow, opened, children }: Pick<Props, 'workflow' | 'opened' | 'children'>): ReactNode {
  const [held, hold] = useState(workflow);
  const { version } = workflow;
  const isCurrent = held.version === version;

  return (
    <>
      {opened && !isCurrent && (
        <Alert
          mb="md"
          color="yellow"
          icon={<GitCompareArrows />}
          title={`Version ${version} was saved after you opened this`}
        >
          <Button size="compact-sm" variant="default" onClick={() => hold(workflow)}>
            Start again from version {version}
          </Button>
        </Alert>
      )}
      {/* Publishing makes no version, so the status is taken as it is now. */}
      <Fragment key={held.version}>{children({ ...held, status: workflow.status })}</Fragment>
    </>
  );
}
