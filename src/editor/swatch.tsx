import type { Level } from '../formats/game';
import { Icon } from '../ui/kit/picture';
import type { Palette } from './palette';

/** The picture of a kind of thing. */
export function Swatch({
  level,
  palette,
  kind,
  icon = kind,
}: {
  level: Level;
  palette: Palette;
  kind: string;
  icon?: string;
}) {
  if (kind === 'outside') return <Icon name="close" />;
  if (kind === 'player' && level.game.name === 'castle') return <Icon sheet="hero-leotard" name="stand-down" />;
  return <Icon sheet={palette.sheetOf(kind, level)} name={icon} />;
}
