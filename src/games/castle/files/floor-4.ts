export default import.meta.glob('./4-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
