export default import.meta.glob('./7-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
