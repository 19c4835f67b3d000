import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { InputError } from '../../formats/input-error';
import { playMusic } from '../../presenter/sound';
import { editAsDraft } from '../../store/drafts';
import { meansBack } from '../../store/input/input';
import { go } from '../../store/route';
import { Button } from './button';
import { focusFirst } from './focus';
import { useAfter, useCommands, useStore } from './hooks';
import { Icon, Surround } from './picture';

/** Names the browser's tab and chooses the music. */
export function useScene(title: string | undefined, music: string) {
  useEffect(() => {
    document.title = title ? `${title} · Muscleman` : 'Muscleman';
    playMusic(music);
  }, [title, music]);
}

/** A reference for a screen's outer element, which takes the focus when it appears. */
export function useArrival() {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => focusFirst(element.current), []);
  return element;
}

interface Props {
  readonly title: string;
  readonly back?: string;
  readonly music?: string;
  /** Names the music and the picture behind it, as a level's scenery does. */
  readonly scenery?: string;
  readonly class?: string;
  /** Shown at the far end of the heading. */
  readonly extras?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A scrolling screen with a heading and a way back. */
export function Page({
  title,
  back = '',
  scenery,
  music = scenery ?? 'title',
  extras,
  children,
  class: className = '',
}: Props) {
  const store = useStore();
  useScene(title, music);
  useCommands((press) => {
    const leaves = meansBack(press);
    if (leaves) go(store, back);
    return leaves;
  });
  return (
    <main class={`page ${className}`} ref={useArrival()} tabIndex={-1}>
      <Surround place={scenery ?? 'floor-1'} />
      <header class="bar">
        <Button icon="back" label="Back" to={back} />
        <h1>{title}</h1>
        {extras}
      </header>
      <div class="content">{children}</div>
    </main>
  );
}

/** Bad input gets its one line. Anything else is most likely a file that did not arrive. */
export function Trouble({ error, back = '' }: { error: Error; back?: string }) {
  const store = useStore();
  const isInput = error instanceof InputError;
  const mendable = isInput && error.mendable;
  return (
    <Page title={isInput ? 'That cannot be opened' : 'Something did not load'} back={back}>
      <section class="card trouble">
        <Icon name="warning" />
        <p role="alert">{isInput ? error.message : 'Check your connection, then try again. Your progress is safe.'}</p>
        <div class="row">
          {!isInput && (
            <Button primary autofocus icon="restart" onClick={() => location.reload()}>
              Try again
            </Button>
          )}
          <Button primary={isInput} autofocus={isInput} icon="back" to={back}>
            Go back
          </Button>
          {mendable && (
            <Button once icon="editor" onClick={() => editAsDraft(store, mendable)}>
              Open in the editor
            </Button>
          )}
        </div>
      </section>
    </Page>
  );
}

/** Blank at first, since most waits are too short to mention. */
export function Loading({ words = 'Loading…' }: { words?: string }) {
  return (
    <main class="loading" aria-busy="true">
      <p role="status">{useAfter(true, 250) && words}</p>
    </main>
  );
}
