export default import.meta.glob('./14-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
