export * from './http.module.js';
export * from './operation.decorator.js';
export * from './page.js';
export * from './problem.dto.js';
