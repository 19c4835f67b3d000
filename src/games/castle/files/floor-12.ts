export default import.meta.glob('./12-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
