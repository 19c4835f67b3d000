import type { Sheet } from '../../kit';
import { deckBand, floorBand, reactorBand, roofBand } from './bands';
import { INTERIORS } from './interiors';
import { tokens } from './tokens';

const floors = INTERIORS.map((interior, index) => [`floor-${index + 1}`, floorBand(interior, index + 1)]);

const decks = [0, 1, 2, 3, 4, 5, 6].map((deck) => [`deck-${deck}`, deckBand(deck)]);

export const map: Sheet = {
  roof: roofBand,
  ...Object.fromEntries([...floors, ...decks]),
  reactor: reactorBand,
  ...tokens,
};
