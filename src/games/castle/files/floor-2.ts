export default import.meta.glob('./2-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
