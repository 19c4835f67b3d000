import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Level } from '../../games/game';
import type { GameUi } from '../game-ui';
import { Portrait } from '../portrait';

/** A level as large as fits a square. It is painted only while it is in view, as a pack may have hundreds. */
export function LevelPicture({ level, ui }: { level: Level; ui: GameUi }) {
  const frame = useRef<HTMLSpanElement>(null);
  const [cell, setCell] = useState(0);
  const side = Math.max(level.width, level.height);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting, boundingClientRect } of entries)
        setCell(isIntersecting ? boundingClientRect.width / side : 0);
    });
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, [side]);
  return (
    <span class="level-picture" ref={frame}>
      <span style={{ width: `${(100 * level.width) / side}%`, height: `${(100 * level.height) / side}%` }}>
        <Portrait {...{ level, ui, cell }} />
      </span>
    </span>
  );
}
