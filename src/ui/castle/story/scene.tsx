import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Moment, Performance } from '../../../presenter/story/performance';
import type { Script } from '../../../presenter/story/script';
import { noteTold } from '../../../store/campaign';
import { meansBack } from '../../../store/input/input';
import { settingsOf } from '../../../store/settings';
import { Button } from '../../kit/button';
import { useCommands, useSelector, useStore } from '../../kit/hooks';
import { controlName } from '../../kit/key-name';
import { useArrival, useScene } from '../../kit/page';
import { Surround } from '../../kit/picture';
import { sharedStage } from '../../stage';
import type { SceneName } from './reached';
import { SCRIPTS } from './scripts';
import { Bubble, readingMs, spoken } from './speech';
import { setStage } from './staging';
import './story.css';

const SKIP_KEYS = { keyboard: 'Esc', gamepad: 'B', touch: undefined };

/** Puts a script on the shared stage. If its pictures do not arrive, it is over. */
function usePerformance(script: Script, opensAtEnd: boolean) {
  const store = useStore();
  const host = useRef<HTMLDivElement>(null);
  const performance = useRef<Performance>(undefined);
  const [moment, setMoment] = useState<Moment>({ isDark: script.isDark === true, isOver: opensAtEnd });
  const isSkipped = useRef(opensAtEnd);
  function skip() {
    isSkipped.current = true;
    if (performance.current) performance.current.skip();
    else setMoment({ isDark: false, isOver: true });
  }

  useLayoutEffect(() => {
    let isCurrent = true;
    const begin = async (element: HTMLElement) => {
      const stage = await sharedStage();
      if (!isCurrent) return;
      const { outfit, reducedMotion } = settingsOf(store.getState());
      stage.reducedMotion = reducedMotion;
      stage.mount(element);
      stage.frame({ width: script.map[0].length, height: script.map.length, margin: 0 });
      const setting = await setStage(stage, script, outfit);
      if (!isCurrent) return setting.view.destroy();
      performance.current = new Performance(setting, script, setMoment);
      element.dataset.ready = '';
      if (isSkipped.current) skip();
      else performance.current.advance();
    };
    if (host.current) begin(host.current).catch(skip);
    return () => {
      isCurrent = false;
      performance.current?.destroy();
    };
  }, [store, script]);

  return { host, moment, skip, advance: () => performance.current?.advance() };
}

interface Props {
  /** What the save calls it, once it has been seen. */
  readonly id: string;
  readonly script: Script;
  /** Called when it ends or is skipped. */
  onClose?(): void;
  /** Shown over its last picture, for a scene that stays. */
  readonly curtain?: ComponentChildren;
  /** Whether it opens on that picture, as if it had been skipped. */
  readonly opensAtEnd?: boolean;
}

/** A script, played on the board. */
export function Staged({ id, script, onClose, curtain, opensAtEnd = false }: Props) {
  const store = useStore();
  const { host, moment, skip, advance } = usePerformance(script, opensAtEnd);
  const { line, isDark, isOver } = moment;
  const skipKey = useSelector(({ device }) => SKIP_KEYS[device]);
  const nextKey = useSelector((state) => controlName(state, 'grab'));
  useScene(script.title, script.music ?? `floor-${script.floor}`);
  useEffect(() => line && store.clock.after(readingMs(line), advance), [line]);
  useLayoutEffect(() => {
    if (!isOver) return;
    noteTold(store, id);
    onClose?.();
  }, [isOver]);
  useCommands((press) => {
    if (isOver) return false;
    if (meansBack(press)) skip();
    else if (press.command === 'grab') advance();
    return true;
  });

  return (
    <main class={`staged ${curtain ? 'ending' : ''} ${isOver ? 'over' : ''}`} data-scene={id} ref={useArrival()}>
      <Surround place={`floor-${script.floor}`} />
      {/* biome-ignore lint/a11y: a tap anywhere is a second way to do what Next does */}
      <div class="boards" onClick={advance}>
        <div class="board" ref={host}>
          <div class={`gloom ${isDark ? '' : 'lifted'}`} />
          {line && <Bubble key={line.says} line={line} rows={script.map.length} />}
        </div>
      </div>
      <h1>{script.title}</h1>
      {!isOver && (
        <>
          <Button primary autofocus icon="play" class="next" onClick={advance}>
            Next {nextKey && <kbd>{nextKey}</kbd>}
          </Button>
          <Button class="skip" onClick={skip}>
            Skip {skipKey && <kbd>{skipKey}</kbd>}
          </Button>
        </>
      )}
      <p class="unseen" aria-live="polite" data-narration>
        {line && spoken(line)}
      </p>
      {isOver && curtain}
    </main>
  );
}

/** One of the story's fixed scenes. */
export const Scene = (props: Omit<Props, 'script'> & { id: SceneName }) => (
  <Staged {...props} script={SCRIPTS[props.id]} />
);
