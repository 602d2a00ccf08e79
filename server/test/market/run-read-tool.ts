import type { INestApplicationContext } from '@nestjs/common';
import { type ReadTool, ToolRegistry } from '../../src/catalog/tools/index.js';

/** Parses the arguments and runs a registered tier 1 tool, without the gateway. */
export async function runReadTool<Result>(app: INestApplicationContext, name: string, args: unknown) {
  const tool = app.get(ToolRegistry).get(name) as ReadTool;
  return (await tool.run(tool.parameters.parse(args), new AbortController().signal)) as Result;
}
