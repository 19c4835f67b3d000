import groups from '../../../../levels/reactor.json';
import type { Sheet } from '../../kit';
import { deckBand, reactorBand } from './bands';
import { tokens } from './tokens';

export { cutaway, cutawayIcons } from './cutaway';

const decks = groups.map(({ number }) => [`deck-${number}`, deckBand(number)]);

export const map: Sheet = { ...Object.fromEntries(decks), reactor: reactorBand, ...tokens };
