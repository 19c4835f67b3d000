import type { Campaign } from '../../games/campaign';

export const hardRoomsOf = ({ chapters }: Campaign) => chapters.flatMap(({ optional = [] }) => optional);
