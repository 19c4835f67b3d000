import type { Sheet } from '../../kit';
import { deckBand, reactorBand } from './bands';
import { tokens } from './tokens';

export { cutaway, cutawayIcons } from './cutaway';

const decks = [0, 1, 2, 3, 4, 5, 6].map((deck) => [`deck-${deck}`, deckBand(deck)]);

export const map: Sheet = { ...Object.fromEntries(decks), reactor: reactorBand, ...tokens };
