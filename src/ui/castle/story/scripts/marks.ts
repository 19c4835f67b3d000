/** The strongman as he comes on, in any scene's map. */
export const FACING_RIGHT = { '@': { kind: 'player', facing: 'right' } };
