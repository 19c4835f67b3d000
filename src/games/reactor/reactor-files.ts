export const files = import.meta.glob('./*.json', { base: '../../../levels/reactor', import: 'default', eager: true });
