export * from './channels.js';
export { MAX_MESSAGE_CHARACTERS, type Message } from './message.js';
export * from './messaging.module.js';
export { Timers } from './timers.js';
