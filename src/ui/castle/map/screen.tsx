import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Campaign } from '../../../games/campaign';
import { loadCampaign } from '../../../games/campaign-levels';
import type { Castle } from '../../../games/castle/links';
import { FACINGS, OFFSETS } from '../../../sim/grid';
import { settingsOf } from '../../../store/settings';
import { Byline } from '../../campaign/byline';
import { Tally } from '../../campaign/tally';
import { Awaiting } from '../../kit/awaiting';
import { Button } from '../../kit/button';
import { nextControl } from '../../kit/focus';
import { useCommands, useLatest, useSelector, useStore } from '../../kit/hooks';
import { Page, Trouble } from '../../kit/page';
import { loadRoomsBelow } from '../neighbours';
import type { Box } from './layout';
import { Places } from './places';
import { RoomPanel } from './room-panel';
import { loadScenery } from './scenery';
import { type Survey, surveyedParts, surveyOf } from './survey';
import { Treasures, treasuresSeen } from './treasures';
import { MapView } from './view';
import './map.css';

const ZOOM_STEP = 1.7;
/** The share of the view that a direction pans by, given with Shift or the left trigger. */
const PAN_STEP = 0.25;

/** The view of the map in `frame`. Leaving for one of its rooms zooms into that. */
function useMapView(survey: Survey, onFailure: (error: Error) => void) {
  const store = useStore();
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<MapView | undefined>(undefined);
  const latest = useLatest(survey);
  useLayoutEffect(() => {
    if (!frame.current) return;
    const [picture, places] = frame.current.querySelectorAll<HTMLElement>(':scope > div');
    const isStill = () => settingsOf(store.getState()).reducedMotion;
    const shown = new MapView({ frame: frame.current, picture, places }, latest.current, { isStill, onFailure });
    view.current = shown;
    const unsubscribe = store.subscribe(({ route }, before) => {
      const room =
        route !== before.route &&
        latest.current.rooms.find((each) => `${route.address}/`.startsWith(`${each.address}/`));
      if (room && !isStill()) shown.zoomInto(room.box);
    });
    return () => {
      unsubscribe();
      shown.close();
    };
  }, [store, latest, onFailure]);
  useLayoutEffect(() => view.current?.show(survey), [survey]);
  return { frame, view };
}

function Cutaway({ survey, onFailure }: { survey: Survey; onFailure(error: Error): void }) {
  const { frame, view } = useMapView(survey, onFailure);
  const tools = useRef<HTMLDivElement>(null);
  const focused = useRef<{ box: Box; place: HTMLElement } | undefined>(undefined);
  const [chosenId, choose] = useState<string>();
  const [isListing, setListing] = useState(false);
  const [wanted, want] = useState<{ id: string }>();
  const chosen = survey.rooms.find(({ id }) => id === chosenId);
  const seen = treasuresSeen(survey);
  const zoomBy = (factor: number) => view.current?.viewport.zoomBy(factor, focused.current?.box);

  // Only once a dialog has gone can what lay behind it take the focus.
  useLayoutEffect(() => {
    if (wanted) frame.current?.querySelector<HTMLElement>(`[data-room="${CSS.escape(wanted.id)}"]`)?.focus();
  }, [wanted, frame]);
  function returnTo(id: string) {
    choose(undefined);
    setListing(false);
    want({ id });
  }
  function onFocus(box: Box, place: HTMLElement) {
    focused.current = { box, place };
    choose(undefined);
    // A pointer's press must end where it began.
    if (place.matches(':focus-visible') || !place.matches(':hover')) view.current?.viewport.reveal(box);
  }

  useCommands(({ command, aside }) => {
    const facing = FACINGS.find((each) => each === command);
    const current = document.activeElement;
    if (command === 'swing-left' || command === 'swing-right')
      zoomBy(command === 'swing-right' ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (command === 'restart') view.current?.viewport.showWhole();
    else if (command === 'hint') setListing(true);
    else if (!facing || !current) return false;
    else if (aside) {
      const [across, down] = OFFSETS[FACINGS.indexOf(facing)];
      view.current?.viewport.panBy(across * PAN_STEP, down * PAN_STEP);
    } else {
      // Rooms may lie anywhere under the buttons, so the two are steered apart: Back lies above the castle, and the rest below it.
      const isOnMap = current.matches('.place');
      const buttons = [
        ...(tools.current?.closest('main')?.querySelectorAll<HTMLElement>(':is(.bar, .byline, .tools) .button') ?? []),
      ];
      const places = [...(frame.current?.querySelectorAll<HTMLElement>('.place') ?? [])];
      const among = isOnMap ? places : buttons;
      const isAlong = isOnMap || facing === 'left' || facing === 'right';
      const next = isAlong && among.some((each) => each === current) ? nextControl(current, facing, among) : undefined;
      const pastTheEdge = {
        up: buttons[0],
        down: buttons.find((each) => tools.current?.contains(each)),
        left: undefined,
        right: undefined,
      }[facing];
      (next ?? (isOnMap ? pastTheEdge : focused.current?.place))?.focus();
    }
    return true;
  });

  return (
    <>
      <div class="tools" ref={tools}>
        <Button icon="chest" sheet="cutaway-icons" onClick={() => setListing(true)}>
          Treasures {seen.length > 0 && `${seen.filter(({ isFound }) => isFound).length}/${seen.length}`}
        </Button>
        <Button icon="zoom-out" sheet="cutaway-icons" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <Button icon="zoom-in" sheet="cutaway-icons" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <Button icon="zoom-fit" label="Whole castle" onClick={() => view.current?.viewport.showWhole()} />
      </div>
      <div class="map-frame" ref={frame}>
        <div class="paintings" aria-hidden="true" />
        <div class="places">
          <Places survey={survey} onFocus={onFocus} onChoose={choose} />
        </div>
      </div>
      {chosen && <RoomPanel key={chosen.id} room={chosen} survey={survey} onClose={() => returnTo(chosen.id)} />}
      {isListing && <Treasures survey={survey} onShow={({ id }) => returnTo(id)} onClose={() => setListing(false)} />}
    </>
  );
}

function Surveyed({ castle, plans }: { castle: Campaign; plans: Castle }) {
  const store = useStore();
  const survey = useMemo(
    () => surveyOf(store.getState(), castle, plans),
    useSelector((state) => surveyedParts(state, castle)),
  );
  const [failure, setFailure] = useState<Error>();
  if (failure) return <Trouble error={failure} />;
  return (
    <Page
      title={castle.pack?.title ?? 'The castle'}
      back={castle.pack?.back}
      class="cutaway"
      extras={<Tally campaign={castle} levels={plans} />}
    >
      <Byline campaign={castle} />
      <Cutaway survey={survey} onFailure={setFailure} />
    </Page>
  );
}

async function load(castle: Campaign) {
  const [plans] = await Promise.all([loadCampaign(castle) as Promise<Castle>, loadScenery()]);
  await loadRoomsBelow(...plans.values());
  return plans;
}

export const CastleMap = ({ campaign }: { campaign: Campaign }) => (
  <Awaiting load={() => load(campaign)}>{(plans) => <Surveyed castle={campaign} plans={plans} />}</Awaiting>
);
