export const files = import.meta.glob('../../../levels/reactor/*.json', { import: 'default', eager: true });
