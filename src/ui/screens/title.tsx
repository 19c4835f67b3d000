import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { FIRST_LEVEL, resumeAddress } from '../../store/campaign';
import { go } from '../../store/route';
import { Button } from '../kit/button';
import { useSelector, useStore } from '../kit/hooks';
import { useArrival, useScene } from '../kit/page';
import { Picture } from '../kit/picture';
import { SettingsDialog } from './lazy-settings';
import './title.css';

/** `More` is the dialog that leads to the rest of the game. */
export function Title({ More }: { More: ComponentType<{ onClose(): void }> }) {
  const store = useStore();
  const [dialog, setDialog] = useState<'more' | 'settings'>();
  const close = () => setDialog(undefined);
  useScene(undefined, 'title');
  const resume = useSelector(resumeAddress);
  const play = () => go(store, resume ?? FIRST_LEVEL, { isOnward: true });
  return (
    <main class="title" ref={useArrival()} tabIndex={-1}>
      <Picture sheet="title" name="backdrop" cover class="backdrop" />
      <h1>
        <Picture sheet="title" name="logo" label="Muscleman" />
      </h1>
      <Picture sheet="title" name="hero" class="hero" />
      <Picture sheet="title" name="hosts" class="hosts" />
      <nav aria-label="Main menu">
        <Button primary autofocus icon="play" class="large" onClick={play}>
          {resume ? 'Continue' : 'Play'}
        </Button>
        <Button class="quiet" onClick={() => setDialog('more')}>
          More
        </Button>
      </nav>
      <Button icon="settings" label="Settings" class="quiet corner" onClick={() => setDialog('settings')} />
      {dialog === 'more' && <More onClose={close} />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
    </main>
  );
}
