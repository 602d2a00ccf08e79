export { adminTokenPath } from '../config/index.js';
export * from './access.decorators.js';
export * from './auth.module.js';
export * from './caller.js';
export { readAdminToken } from './secrets.js';
export { TokenStore } from './token-store.js';
