// Loaded only when needed. In the CommonJS build a lazy file must export by name.
export { default as widthOf } from 'string-width';
