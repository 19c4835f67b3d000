import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../formats/game';
import { Session } from '../store/session';
import { Button } from '../ui/kit/button';
import { useCommands, useStore } from '../ui/kit/hooks';
import type { GameUi } from '../ui/play/game-ui';
import { PlayArea } from '../ui/play/play-area';
import { Replay } from '../ui/play/replay';

function StoreButton({ session: { puzzle, attempt }, onClick }: { session: Session; onClick(): void }) {
  return (
    <Button primary autofocus icon="star" onClick={onClick}>
      {puzzle.leftInSecret(attempt.state) ? 'Store as the secret solution' : 'Store as the solution'}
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
  if (watching !== undefined) return <Replay level={level} letters={watching} onClose={() => setWatching(undefined)} />;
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
