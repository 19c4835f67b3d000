export default import.meta.glob('./17-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
