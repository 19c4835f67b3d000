export default import.meta.glob('./16-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
