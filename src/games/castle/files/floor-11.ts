export default import.meta.glob('./11-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
