import { openPack } from '../../games/pack';
import { Button } from '../kit/button';
import { useLoaded, useStore } from '../kit/hooks';
import { sharePack } from './sharing';

/** The file is read beforehand, since the clipboard must be asked within the click. */
export function ShareButton({ text }: { text: string }) {
  const store = useStore();
  const { value: pack } = useLoaded(text, () => openPack(JSON.parse(text)));
  return <Button icon="share" label="Copy a link" disabled={!pack} onClick={() => pack && sharePack(store, pack)} />;
}
