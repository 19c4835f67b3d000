import { useState } from 'preact/hooks';
import { isSolved } from '../../store/progress';
import type { Session } from '../../store/session';
import type { GameUi } from '../game-ui';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useSelector } from '../kit/hooks';
import { lazyPart } from '../kit/lazy-part';
import { SettingsDialog } from '../screens/lazy-settings';
import { OtherAttempts } from './other-attempts';
import { editCopy, shareLevel } from './sharing';

const Results = lazyPart(async () => (await import('./results')).Results);

export function Pause({
  session,
  ui,
  onClose,
  onWatch,
}: {
  session: Session;
  ui: GameUi;
  onClose(): void;
  onWatch(letters: string): void;
}) {
  const { level, key, builtKey = key, home, homeName, draftAddress } = session.context;
  const [inSettings, setInSettings] = useState(false);
  const { store } = session;
  const hasResults = useSelector((state) => builtKey !== undefined && isSolved(state, builtKey));
  if (inSettings) return <SettingsDialog onClose={() => setInSettings(false)} />;
  return (
    <Dialog title={level.details.title ?? 'Paused'} onClose={onClose}>
      <div class="stack level-menu">
        <Button primary autofocus icon="play" onClick={onClose}>
          Resume
        </Button>
        <Button icon={homeName ? 'map' : 'back'} to={home}>
          {homeName ?? (home === '' ? 'Title' : 'Leave this level')}
        </Button>
        {draftAddress ? (
          <Button icon="editor" to={draftAddress}>
            Back to editing
          </Button>
        ) : (
          <Button once icon="editor" onClick={() => editCopy(store, level)}>
            Edit a copy
          </Button>
        )}
        <Button once icon="share" onClick={() => shareLevel(store, level)}>
          Copy a link
        </Button>
        <Button icon="settings" onClick={() => setInSettings(true)}>
          Settings
        </Button>
      </div>
      {builtKey !== undefined && hasResults && <Results {...{ session, ui, onWatch }} levelKey={builtKey} />}
      <OtherAttempts session={session} onDone={onClose} />
      {ui.MenuExtras && <ui.MenuExtras session={session} onDone={onClose} />}
    </Dialog>
  );
}
