import type { ComponentChildren } from 'preact';
import type { Level } from '../games/game';
import type { GameUi } from '../ui/game-ui';
import { Button } from '../ui/kit/button';
import { useWatched } from '../ui/kit/hooks';
import { EditorBoard } from './editor-board';
import { IdeasPanel } from './ideas';
import type { Judgement } from './judging';
import { CellPanel, LevelPanel, type PanelProps, ShapePanel } from './panels';
import type { Partner } from './partner';
import { Toolbox } from './toolbox';
import type { Panel } from './tools';
import { type TreasureStatus, Verdict } from './verdict';

/** Only an upright screen has the first: any other has room for the toolbox beside the board. */
const TABS: Record<Panel, readonly [icon: string, name: string]> = {
  draw: ['paint', 'Draw'],
  cell: ['inspect', 'Cell'],
  shape: ['zoom-fit', 'Shape'],
  details: ['editor', 'Details'],
  ideas: ['hint', 'Ideas'],
};

interface WorkbenchProps extends PanelProps {
  /** The level as last drawn and judged. */
  readonly drawn: Level;
  readonly ui: GameUi;
  readonly judgement: Judgement;
  readonly treasures: readonly TreasureStatus[];
  readonly partner: Partner;
  /** The moves are of the level as drawn, unless another is given. */
  onWatch(letters: string, level?: Level): void;
  onStore(letters: string): void;
  /** Goes over the board. */
  readonly children: ComponentChildren;
}

/** All that edits one room: tools, board, verdict and forms. It fills whatever holds it, and each part has a fixed place. */
export function Workbench({
  draft,
  drawn,
  gameEditor,
  ui,
  tools,
  judgement,
  treasures,
  partner,
  onWatch,
  onStore,
  children,
}: WorkbenchProps) {
  const { level } = draft;
  const { panel = matchMedia('(orientation: portrait)').matches ? 'draw' : 'cell' } = useWatched(tools.store);
  const shared = { draft, gameEditor, tools };
  // On a large map, what the solver has said can be an edit behind.
  const ideas = level.cells === drawn.cells ? partner.ideas.value : undefined;
  const suggestions = (panel === 'ideas' && ideas?.suggestions) || [];
  return (
    <div class="workbench" data-panel={panel}>
      <Toolbox {...shared} />
      {children}
      <EditorBoard {...{ ui, level, drawn, gameEditor, tools, judgement, suggestions }} />
      <Verdict {...{ level, judgement, treasures, onWatch, onStore }} onVisit={(at) => tools.moveTo(at)} />
      <nav class="keypad tabs" aria-label="Panels">
        {Object.entries(TABS).map(([tab, [icon, name]]) => (
          <Button
            key={tab}
            class={`${tab}-tab`}
            icon={icon}
            pressed={tab === panel}
            onClick={() => tools.store.setState({ panel: tab as Panel })}
          >
            {name}
          </Button>
        ))}
      </nav>
      <section class="card sheet" key={`${panel} ${draft.index}`} aria-label="Properties">
        {(panel === 'cell' || panel === 'draw') && <CellPanel {...shared} />}
        {panel === 'shape' && <ShapePanel {...shared} />}
        {panel === 'details' && <LevelPanel {...shared} />}
        {panel === 'ideas' && (
          <IdeasPanel
            {...shared}
            {...{ partner, ideas, onWatch }}
            isPlayable={judgement.faults.length === 0 && !judgement.nothingToSolve}
          />
        )}
      </section>
    </div>
  );
}
