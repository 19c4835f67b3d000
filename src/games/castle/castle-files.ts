export const files = import.meta.glob('../../../levels/castle/*.json', { import: 'default', eager: true });
