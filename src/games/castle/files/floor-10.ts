export default import.meta.glob('./10-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
