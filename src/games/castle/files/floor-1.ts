export default import.meta.glob('./1-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
