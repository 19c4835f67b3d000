import { useState } from 'preact/hooks';
import { Button } from '../../ui/kit/button';
import { Replay } from '../../ui/play/replay';
import type { ScreenProps } from '../frame';
import type { View } from '../open-drafts';

/** The way to a treasure, one visit after another. */
export function RouteReplay({ opened: { view }, ui, legs }: ScreenProps & { legs: NonNullable<View['route']> }) {
  const [index, setIndex] = useState(0);
  const { name, ...leg } = legs[index];
  const next = index < legs.length - 1 ? () => setIndex(index + 1) : undefined;
  return (
    <Replay
      {...leg}
      ui={ui}
      caption={`Visit ${index + 1} of ${legs.length} · ${name}`}
      onClose={() => view.setState({ route: undefined })}
      onEnd={next}
    >
      <Button icon="back" label="Previous visit" disabled={index === 0} onClick={() => setIndex(index - 1)} />
      <Button icon="back" class="onward" label="Next visit" disabled={!next} onClick={next} />
    </Replay>
  );
}
