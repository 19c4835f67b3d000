export default import.meta.glob('./5-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
