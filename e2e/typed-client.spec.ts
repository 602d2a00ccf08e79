import { spawn } from 'node:child_process';
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { installation, ROOT, watch } from './support/purser.js';

const GENERATOR = join(
  dirname(createRequire(import.meta.url).resolve('openapi-typescript/package.json')),
  'bin/cli.js',
);
const TSC_FLAGS = [
  '--strict',
  '--module',
  'nodenext',
  '--target',
  'es2022',
  '--skipLibCheck',
  '--types',
  'node',
];

describe('/openapi.json', () => {
  it("generates a client with which an integrator's program type-checks and trades", async () => {
    const purser = installation();
    const { url, token } = await purser.serve();
    const node = async (script: string, ...args: string[]) => {
      const env = { PURSER_URL: url, PURSER_TOKEN: token };
      const { output, exited } = watch(spawn(process.execPath, [script, ...args], { cwd: purser.home, env }));
      return { code: await exited, ...output };
    };
    symlinkSync(join(ROOT, 'node_modules'), join(purser.home, 'node_modules'));
    writeFileSync(join(purser.home, 'package.json'), '{"type":"module"}');
    copyFileSync(join(ROOT, 'e2e/support/typed-client.ts'), join(purser.home, 'client.ts'));

    const generated = await node(GENERATOR, `${url}/openapi.json`, '-o', 'purser.d.ts');
    expect(generated).toMatchObject({ code: 0, stderr: '' });
    expect(await node('node_modules/typescript/bin/tsc', ...TSC_FLAGS, 'client.ts')).toMatchObject({
      code: 0,
      stdout: '',
    });
    expect(await node('client.js')).toEqual({
      code: 0,
      stderr: '',
      stdout: 'version 2\npay 25 USDC\ncompleted settled\nagent_not_found\n',
    });
  }, 120_000);
});
