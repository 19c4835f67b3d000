export default import.meta.glob('./6-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
