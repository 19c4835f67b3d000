import { useMemo } from 'preact/hooks';
import { loadLayout, type SheetLayout } from '../../presenter/sheets';
import { useLoaded } from './hooks';

/** Layouts that have arrived, so that a later picture is drawn in its first frame. */
const ready = new Map<string, SheetLayout>();

interface Props {
  readonly sheet: string;
  readonly name: string;
  /** Shown if the sheet has no sprite of that name. */
  readonly otherwise?: string;
  readonly class?: string;
  /** Fills its box and is cropped, instead of fitting inside it. */
  readonly cover?: boolean;
  /** What it shows, unless it is only decoration. */
  readonly label?: string;
}

/** One sprite of the game's art, in the page. */
export function Picture({ sheet, name, otherwise = name, cover, label, class: className = '' }: Props) {
  useLoaded(
    ready.has(sheet) ? undefined : sheet,
    async () => void (ready.has(sheet) || ready.set(sheet, await loadLayout(sheet))),
  );
  const layout = ready.get(sheet);
  const frame = layout?.frames[name] ?? layout?.frames[otherwise];
  const [x, y, , , width, height] = frame ?? [0, 0, 0, 0, 100, 100];
  return (
    <svg
      class={`picture ${className}`}
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio={cover ? 'xMidYMid slice' : undefined}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {layout && frame && (
        <svg width={width} height={height} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
          <image href={layout.url} width={layout.width} height={layout.height} />
        </svg>
      )}
    </svg>
  );
}

/** The scenery behind a whole screen: `floor-N` or `reactor`. */
export const Surround = ({ place }: { place: string }) => (
  <Picture sheet={`surround-${place}`} name="surround" cover class="surround" />
);

export const Icon = ({ name, sheet = 'icons', label }: { name: string; sheet?: string; label?: string }) =>
  // A board's bar and buttons are drawn again at every move.
  useMemo(() => <Picture sheet={sheet} name={name} label={label} class="icon" />, [sheet, name, label]);
