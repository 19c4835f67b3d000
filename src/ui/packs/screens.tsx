// The addresses of a pack: `pack/ID` for its map or list, and after that a level, its ending, or where he left off.
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { InputError } from '../../formats/input-error';
import { TRIAL } from '../../formats/save/records';
import type { Campaign } from '../../games/campaign';
import { unescapeName } from '../../games/names';
import type { GameName } from '../../sim/game-names';
import { campaignContext, levelAt, RESUME, resumeInPack, THE_END } from '../../store/campaign';
import type { LevelContext } from '../../store/level-context';
import { loadPack, PACKS } from '../../store/packs';
import { go } from '../../store/route';
import type { Store } from '../../store/store';
import { Awaiting } from '../kit/awaiting';
import { useCommands, useSelector, useStore } from '../kit/hooks';
import { Trouble } from '../kit/page';
import { PlayScreen } from '../play/play';
import type { ScreenComponent } from '../screen';
import { PackEnding } from './ending';
import { PackLevels } from './levels';
import { PackList } from './list';
import './packs.css';

type Part = ComponentType<{ campaign: Campaign }>;

/** How a game's packs are played, where they are more than a list of levels. */
export interface PackParts {
  find(store: Store, campaign: Campaign, id: string, spawn?: string): Promise<LevelContext>;
  readonly Home: Part;
  /** Shown at the ending. */
  readonly Trophies?: Part;
}

type PartsByGame = Partial<Record<GameName, PackParts>>;

const PLAIN: PackParts = { find: (_, campaign, id) => campaignContext(campaign, id), Home: PackLevels };

function Redirect({ to }: { to: string }) {
  const store = useStore();
  useLayoutEffect(() => go(store, to, { replace: true }), [store, to]);
  return null;
}

function InPack({ campaign, parts, path: [slot, spawn] }: { campaign: Campaign; parts: PartsByGame; path: string[] }) {
  const store = useStore();
  const { find, Home, Trophies } = parts[campaign.game] ?? PLAIN;
  if (!slot) return <Home campaign={campaign} />;
  if (slot === RESUME) return <Redirect to={resumeInPack(store.getState(), campaign)} />;
  if (slot === THE_END)
    return <PackEnding campaign={campaign}>{Trophies && <Trophies campaign={campaign} />}</PackEnding>;
  const id = levelAt(campaign, slot);
  if (id === undefined) return <Trouble error={new InputError('there is no such level in it')} back={campaign.home} />;
  return <PlayScreen find={() => find(store, campaign, id, spawn && unescapeName(spawn))} back={campaign.home} />;
}

export const packScreen =
  (parts: PartsByGame): ScreenComponent =>
  ({ path: [id, ...path] }) => {
    const store = useStore();
    if (!id) return <PackList />;
    return (
      <Awaiting load={() => loadPack(store, id)} back={PACKS}>
        {(campaign) => <InPack {...{ campaign, parts, path }} />}
      </Awaiting>
    );
  };

/** A playtest lasts until the next one, or until the page is reloaded. Then its address leads to the editor. */
export const trialScreen =
  (parts: PartsByGame): ScreenComponent =>
  ({ path: [id, ...path] }) => {
    const store = useStore();
    const campaign = useSelector(({ trial }) => trial);
    const back = campaign?.pack?.back ?? 'editor';
    useCommands(({ command }) => {
      if (command === 'playtest') go(store, back);
      return command === 'playtest';
    });
    return campaign?.home === `${TRIAL}/${id}` ? <InPack {...{ campaign, parts, path }} /> : <Redirect to={back} />;
  };
