import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../games/game';
import { isSideWin } from '../sim/puzzle';
import { Session } from '../store/session';
import type { GameUi } from '../ui/game-ui';
import { Button } from '../ui/kit/button';
import { useCommands, useStore } from '../ui/kit/hooks';
import { PlayArea } from '../ui/play/play-area';
import { Replay } from '../ui/play/replay';

function StoreButton({ session: { puzzle, attempt, context }, onClick }: { session: Session; onClick(): void }) {
  const sideWin = isSideWin(puzzle, attempt.state) ? context.level.game.sideWin : undefined;
  return (
    <Button primary autofocus icon="star" onClick={onClick}>
      {sideWin ? `Store as the ${sideWin.field} solution` : 'Store as the solution'}
    </Button>
  );
}

export function Playtest({
  level,
  ui,
  onLeave,
  onStore,
}: {
  level: Level;
  ui: GameUi;
  onLeave(): void;
  onStore(letters: string): void;
}) {
  const store = useStore();
  const session = useMemo(
    () => new Session(store, { level, id: level.details.id ?? 'playtest', caption: 'Playtest', home: 'editor' }),
    [store, level],
  );
  const [watching, setWatching] = useState<string>();
  useCommands(({ command }) => {
    if (command === 'playtest') onLeave();
    return command === 'playtest';
  });
  if (watching !== undefined)
    return <Replay level={level} ui={ui} letters={watching} onClose={() => setWatching(undefined)} />;
  function storeWin() {
    onStore(session.attempt.turns.join(''));
    onLeave();
  }
  const playtest = {
    leave: <Button icon="editor" label="Back to editing" onClick={onLeave} />,
    won: <StoreButton session={session} onClick={storeWin} />,
  };
  return <PlayArea session={session} ui={ui} onMenu={onLeave} onWatch={setWatching} playtest={playtest} />;
}
