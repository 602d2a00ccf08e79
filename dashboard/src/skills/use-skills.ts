import { useQueries } from '@tanstack/react-query';
import { queries } from '@/api/queries';
import { type Skill, withTools } from './catalog';

interface SkillsQuery {
  data: Skill[] | undefined;
  error: Error | null;
  refetch: () => unknown;
}

export function useSkills(): SkillsQuery {
  const [skills, tools] = useQueries({ queries: [queries.skills(), queries.tools()] });
  const catalog = tools.data;

  return {
    data: catalog && skills.data?.map((skill) => withTools(skill, catalog)),
    error: skills.error ?? tools.error,
    refetch: () => Promise.all([skills.refetch(), tools.refetch()]),
  };
}
