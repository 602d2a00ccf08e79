#!/usr/bin/env node
import '../server/dist/bundle/main.js';
