export default import.meta.glob('./9-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
