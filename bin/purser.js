#!/usr/bin/env node
import '../server/dist/cli/main.js';
