import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const onPath = process.env
  .PATH!.split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const chromiumPath = [...onPath, chromium.executablePath()].find((path) => existsSync(path));

export const NO_CHROMIUM = 'Chromium is missing: put it on PATH, or run "npx playwright install chromium".';
