export default import.meta.glob('./18-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
