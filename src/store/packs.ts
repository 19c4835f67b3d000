// The packs that the player has opened, and the one that an author is playtesting.
import { InputError } from '../formats/input-error';
import { type RecordOf, TRIAL } from '../formats/save/records';
import { fingerprint } from '../formats/write-level';
import { type Campaign, mainWayOf, type PackInPlay } from '../games/campaign';
import { openPack, type Pack } from '../games/pack';
import { packCampaign } from '../games/pack-campaign';
import { hashText } from '../sim/random';
import { moveToBin } from './bin';
import { levelKey, notePlace, packKeyIn, RESUME, recordsOf } from './campaign';
import { newId } from './ids';
import { isSolved } from './progress';
import { go } from './route';
import { read, readFolder } from './save/records';
import { clearStanding } from './standing';
import type { AppState, Store } from './store';

type Kept = RecordOf<'pack'>;
type Listing = Omit<Kept, 'at' | 'revisedAt'>;

/** The address of their list. */
export const PACKS = 'pack';

export const packKey = (id: string) => `${PACKS}/${id}`;

export const loadPacks = (store: Store) => store.save.load('pack/');

/** The latest first. */
export const listPacks = (state: AppState) =>
  [...readFolder(state, 'pack')]
    .filter(([, { binnedAt }]) => binnedAt === undefined)
    .sort(([, a], [, b]) => b.revisedAt - a.revisedAt);

export const loadPackResults = (store: Store, id: string) => store.save.load(`result/${packKey(id)}/`);

export const solvedInPack = (state: AppState, id: string, { slots }: Kept) =>
  slots.filter((slot) => isSolved(state, `${packKey(id)}/${slot}`)).length;

/** A pack as it would be played, though it is not kept. It throws at the first room or link that is broken. */
export const previewPack = (pack: Pack) => packCampaign(pack, { key: PACKS, back: PACKS });

async function listingOf(pack: Pack): Promise<Listing> {
  const campaign = await previewPack(pack);
  const { title, author, text, levels, slots } = campaign.pack as PackInPlay;
  const prints = [...levels.values()].map(fingerprint);
  const toSolve = mainWayOf(campaign).flatMap((id) => slots.get(id) ?? []);
  return { game: campaign.game, name: pack.details.id, title, author, prints, slots: toSolve, text };
}

/** No one likeness is enough: many a pack is called "My levels", and many begin from a copy of another. */
function isRevisionOf(kept: Kept, fresh: Listing, isTitled: boolean): boolean {
  const likenesses = [
    fresh.name !== undefined && fresh.name === kept.name,
    isTitled && fresh.title === kept.title,
    fresh.prints.some((print) => kept.prints.includes(print)),
  ];
  return fresh.game === kept.game && fresh.author === kept.author && likenesses.filter(Boolean).length >= 2;
}

/** Forgets what a revision may have made untrue. */
async function dropOutdated(store: Store, key: string, earlier: Listing, fresh: Listing) {
  // The stairs that undo would go back by, and the spawn that he stood on, may be gone.
  await store.save.remove(`trail/${key}`, `place/${key}`);
  const isKept = (list: 'prints' | 'slots') => earlier[list].every((each, index) => each === fresh[list][index]);
  if (isKept('prints') && isKept('slots')) return;
  // A landing goes by its room's number, which may now be another room's.
  await store.save.load(`standing/${key}`);
  clearStanding(store, key);
}

/** Keeps a pack, in the place of any earlier version, and returns the address at which to play it. */
export async function keepPack(store: Store, pack: Pack): Promise<string> {
  const [listing] = await Promise.all([listingOf(pack), loadPacks(store)]);
  const all = readFolder(store.getState(), 'pack');
  const find = (test: (kept: Kept) => boolean) => [...all].find(([, kept]) => test(kept));
  const free = (id: string): string => (all.has(id) ? free(`${id}-`) : id);
  // The id comes from the file, so that two devices agree on it.
  const [id, earlier] = find(({ text }) => text === listing.text) ??
    find((kept) => isRevisionOf(kept, listing, Boolean(pack.details.title))) ?? [
      free(hashText(listing.text).toString(36)),
    ];
  store.save.put('pack', id, { ...listing, revisedAt: store.clock.now() });
  if (earlier && earlier.text !== listing.text) await dropOutdated(store, packKey(id), earlier, listing);
  return `${packKey(id)}/${RESUME}`;
}

/** What was won in it stays, and is found again if the file that first brought it is opened. */
export function removePack(store: Store, id: string) {
  if (packKeyIn(read(store.getState(), 'place', 'last')?.address ?? '') === packKey(id)) notePlace(store, PACKS);
  return moveToBin(store, 'pack', id);
}

/** Each is read once, for as long as the save holds it unchanged. */
const opened = new WeakMap<Kept, Campaign>();

/** A kept pack, with all that the save has on it loaded. */
export async function loadPack(store: Store, id: string): Promise<Campaign> {
  await store.save.load(`pack/${id}`);
  const kept = read(store.getState(), 'pack', id);
  if (!kept) throw new InputError('these levels are not on this device; open their file or link again');
  const campaign =
    opened.get(kept) ?? (await packCampaign(await openPack(JSON.parse(kept.text)), { key: packKey(id), back: PACKS }));
  opened.set(kept, campaign);
  await store.save.load(...recordsOf(campaign));
  return campaign;
}

interface Playtest {
  /** The address to go back to. */
  readonly back: string;
  /** The index of the room to start in. */
  readonly room?: number;
  /** Unless this is set, every room counts as solved, so that whatever crosses between them works at once. */
  readonly asNewcomer?: boolean;
}

/** Plays a pack with progress that never reaches the save. It throws at the first room or link that is broken. */
export async function playtestPack(store: Store, pack: Pack, { back, room = 0, asNewcomer }: Playtest) {
  const trial = await packCampaign(pack, { key: `${TRIAL}/${newId()}`, back });
  if (!asNewcomer) for (const id of mainWayOf(trial)) store.save.put('result', levelKey(trial, id), { solved: true });
  store.setState({ trial });
  go(store, levelKey(trial, pack.rooms[room].id));
}
