export { type RunningApp, startApp } from './start-app.js';
