import type { Level } from '../games/game';
import { Icon } from '../ui/kit/picture';
import type { GameEditor } from './game-editor';

/** The picture of a kind of thing. */
export function Swatch({
  level,
  gameEditor,
  kind,
  icon,
}: {
  level: Level;
  gameEditor: GameEditor;
  kind: string;
  icon?: string;
}) {
  if (kind === 'outside') return <Icon name="close" />;
  const { sheet, name } = gameEditor.pictureOf(kind, level);
  return <Icon sheet={sheet} name={icon ?? name} />;
}
