export * from './access.decorators.js';
export * from './auth.module.js';
export * from './caller.js';
export { adminTokenPath, readAdminToken } from './secrets.js';
export { TokenStore } from './token-store.js';
