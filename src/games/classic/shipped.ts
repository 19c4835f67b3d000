export { default } from '../../../levels/classic/crates.sok?raw';
