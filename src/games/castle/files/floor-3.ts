export default import.meta.glob('./3-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
