export * from './chat-tools.module.js';
