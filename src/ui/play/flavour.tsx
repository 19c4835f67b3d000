import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../kit/dialog';

/** A level's flavour. It stays up all through a room, so it keeps to the strip, and the rest of a long one is a press away. */
export function Flavour({ title, text }: { title: string; text: string }) {
  const words = useRef<HTMLParagraphElement>(null);
  const [isCut, setCut] = useState(false);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const element = words.current as HTMLElement;
    // Letters may overhang their line by a pixel or two, which is not a line lost.
    const observer = new ResizeObserver(() => setCut(element.scrollHeight > element.clientHeight * 1.25));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div class="remark flavour">
        <p ref={words}>{text}</p>
        {isCut && (
          <button type="button" onClick={() => setOpen(true)}>
            More
          </button>
        )}
      </div>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{text}</p>
        </Dialog>
      )}
    </>
  );
}
