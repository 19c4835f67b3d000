export default import.meta.glob('./8-*.json', { base: '../../../../levels/castle', import: 'default', eager: true });
