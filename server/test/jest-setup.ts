import { cleanUp } from './cleanup.js';

afterEach(cleanUp);
