export default import.meta.glob('./13-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
