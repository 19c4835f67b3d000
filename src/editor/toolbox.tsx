import { useMemo } from 'preact/hooks';
import { Button } from '../ui/kit/button';
import { focusBoard } from '../ui/kit/focus';
import { useWatched } from '../ui/kit/hooks';
import { useClipboard } from './clipboard';
import type { Area } from './painting';
import { brushOf } from './painting';
import type { PanelProps } from './panels';
import { Swatch } from './swatch';
import { TOOLS, type Tool } from './tools';

const HOW: Partial<Record<Tool, string>> = {
  erase: 'Takes the top thing away',
  pick: 'Makes a thing the brush',
  select: 'Drag round some cells',
};

const sizeOf = ({ from, to }: Area) => [0, 1].map((axis) => Math.abs(from[axis] - to[axis]) + 1).join('×');

/** A click on a tool gives the keyboard to the board, even from a form. */
function focusBoardInstead(event: Event) {
  event.preventDefault();
  focusBoard();
}

export function Toolbox({ draft: { level }, gameEditor, tools }: PanelProps) {
  const { tool, brush, selection, copied } = useWatched(tools.store);
  const { copy, cut, paste } = useClipboard(tools);
  const chosen = brushOf(gameEditor, brush);
  // Drawn once, and not again for every cell of a stroke.
  const brushes = useMemo(
    () =>
      gameEditor.brushes.map((each) => (
        <button
          type="button"
          class="button bare"
          key={each.name}
          aria-label={each.name}
          title={each.name}
          aria-pressed={each === chosen}
          onClick={() => tools.chooseBrush(each.thing)}
        >
          <Swatch level={level} gameEditor={gameEditor} kind={each.thing.kind} icon={each.icon} />
        </button>
      )),
    [gameEditor, tools, chosen, gameEditor.pictureOf('wall', level).sheet],
  );
  function caption() {
    if (selection && selection === copied) return `${sizeOf(selection)} copied`;
    if (selection && tool === 'select') return `${sizeOf(selection)} selected: drag to move`;
    return HOW[tool] ?? `${TOOLS[tool]}: ${chosen?.name}`;
  }
  return (
    <section class="toolbox" aria-label="Tools" data-tool={tool} onMouseDown={focusBoardInstead}>
      <div class="keypad">
        {Object.entries(TOOLS).map(([name, label]) => (
          <Button key={name} icon={name} pressed={tool === name} onClick={() => tools.choose(name as Tool)}>
            {label}
          </Button>
        ))}
      </div>
      <div class="keypad clipboard">
        <Button once icon="copy" disabled={!selection} onClick={copy}>
          Copy
        </Button>
        <Button once icon="cut" disabled={!selection} onClick={cut}>
          Cut
        </Button>
        <Button once icon="paste" onClick={paste}>
          Paste
        </Button>
        <Button icon="trash" disabled={!selection} onClick={() => tools.clearSelection()}>
          Delete
        </Button>
      </div>
      <p role="status">{caption()}</p>
      <div class="brushes">{brushes}</div>
    </section>
  );
}
