export * from './authoring.module.js';
export { Builds } from './builds.js';
