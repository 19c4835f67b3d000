import { Picture } from '../kit/picture';

/** A treasure's own drawing, or a circus trunk for one that has none. */
export const TreasurePicture = ({ id, ...rest }: { id: string; class?: string; label?: string }) => (
  <Picture sheet="treasures" name={`treasure-${id}`} otherwise="treasure" {...rest} />
);
