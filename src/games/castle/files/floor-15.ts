export default import.meta.glob('./15-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
