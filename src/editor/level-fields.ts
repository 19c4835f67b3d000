import { LONGEST_TITLE, MAX_MOVES } from '../formats/limits';
import type { Game } from '../games/game';
import type { Field } from './field';

export const NAMING: Field[] = [
  { key: 'title', label: 'Title', type: 'text', longest: LONGEST_TITLE },
  { key: 'author', label: 'Author', type: 'text', longest: LONGEST_TITLE },
];

export const PAR: Field = { key: 'par', label: 'Par', type: 'number', least: 0, most: MAX_MOVES };

export const winField = (key: string, label: string): Field => ({ key, label, type: 'text', longest: MAX_MOVES });

export const SOLUTION = winField('solution', 'Stored solution');

/** The details of a level that is meant for a campaign. */
export const campaignFields = ({ mechanics }: Pick<Game, 'mechanics'>): Field[] => [
  { key: 'flavour', label: 'Flavour, shown on entering', type: 'prose', longest: 1000 },
  { key: 'nudge', label: 'Nudge, the first hint', type: 'prose', longest: 1000 },
  { key: 'id', label: 'Id', type: 'text' },
  PAR,
  { key: 'teaches', label: 'Teaches', type: 'list', options: Object.keys(mechanics) },
  SOLUTION,
];
