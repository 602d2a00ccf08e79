'use client';

import { Button, Card, Checkbox, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api } from '@/api/client';
import { fieldErrors } from '@/api/http';
import { JsonEditor } from '@/definitions/json-editor';
import { syntaxFault, toText } from '@/definitions/json-text';
import { pageOf } from '@/definitions/names';
import { asksToOptIn, withConsent } from '@/definitions/opt-in';
import { useCan } from '@/session/use-session';
import { Ask } from '@/ui/ask';
import { Empty } from '@/ui/empty';
import { ErrorAlert } from '@/ui/error-alert';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { toast } from '@/ui/toast';
import { setParams, useParam } from '@/ui/use-address';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { DraftPreview } from './draft-preview';
import classes from './split.module.css';
import { StarterPicker } from './starter-picker';
import { type Starter, STARTERS } from './starters';
import { useValidation } from './use-validation';
import { Verdict } from './verdict';

export function NewWorkflowScreen(): ReactNode {
  return (
    <Page
      title="New workflow"
      parent={{ label: 'Workflows', href: '/workflows' }}
      description="It is saved as a draft. You can run it by hand, and its triggers fire only once you publish it."
    >
      {useCan('admin') ? (
        <Composer />
      ) : (
        <Card>
          <Empty icon={Lock} title="Only an admin can add a workflow" />
        </Card>
      )}
    </Page>
  );
}

function Composer(): ReactNode {
  const router = useRouter();
  const asked = useParam('starter');
  const starter = STARTERS.find(({ id }) => id === asked) ?? STARTERS[0];
  const [edited, setEdited] = useState<string | null>(null);
  const [wanted, setWanted] = useState<Starter | null>(null);
  const [agreed, setAgreed] = useState(false);
  const original = toText(starter.workflow());
  const text = edited ?? original;
  const isEdited = text !== original;

  const { checked, error } = useValidation(text);
  const create = useMutation({
    mutationFn: () => api.workflows.create(withConsent(text, agreed)),
    meta: { inline: true },
    onSuccess({ id }) {
      toast.done('Saved, as a draft.');
      router.replace(pageOf({ kind: 'workflow', id }));
    },
  });
  useLeaveGuard(isEdited && !create.isSuccess);

  const edit = (next: string | null): void => {
    setEdited(next);
    create.reset();
  };
  const begin = ({ id }: Starter): void => {
    setParams({ starter: id });
    setWanted(null);
    setAgreed(false);
    edit(null);
  };
  const isJson = syntaxFault(text) === undefined;
  const needsOptIn = asksToOptIn(text);
  const refused = fieldErrors(create.error);

  return (
    <>
      <StarterPicker
        value={starter}
        onChange={(next) => next !== starter && (isEdited ? setWanted(next) : begin(next))}
      />
      <div className={classes.frame}>
        <div className={classes.split}>
          <Section
            title="Definition"
            description={<Verdict text={text} findings={checked} />}
            actions={
              <Button
                disabled={!isJson || (needsOptIn && !agreed)}
                loading={create.isPending || create.isSuccess}
                onClick={() => create.mutate()}
              >
                Save as draft
              </Button>
            }
          >
            <Stack gap="xs">
              {needsOptIn && (
                <Checkbox
                  label="Allow autonomous fund moves"
                  description="This definition lets runs that a trigger starts propose spot trades, so it is saved only if you tick this. A person still confirms every trade."
                  checked={agreed}
                  onChange={({ currentTarget }) => setAgreed(currentTarget.checked)}
                />
              )}
              {refused.length === 0 && <ErrorAlert error={create.error} title="It was not saved" />}
              <JsonEditor
                label="Definition"
                value={text}
                onChange={edit}
                findings={refused.length > 0 ? { errors: refused } : checked}
              />
              <ErrorAlert error={error} title="It could not be checked" />
            </Stack>
          </Section>
          <div className={classes.aside} data-optional>
            <DraftPreview validText={isJson && checked?.errors.length === 0 ? checked.text : null} />
          </div>
        </div>
      </div>
      <Ask
        opened={wanted !== null}
        title="Replace what you have written?"
        action="Replace"
        danger
        onAgree={() => wanted && begin(wanted)}
        onClose={() => setWanted(null)}
      >
        The starter takes the place of your changes.
      </Ask>
    </>
  );
}
