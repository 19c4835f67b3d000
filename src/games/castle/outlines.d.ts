declare module 'virtual:castle-outlines' {
  /** By room id. The build makes it from the level files: see scripts/castle-outlines.ts. */
  export const OUTLINES: ReadonlyMap<string, import('./outline').Outline>;
}
