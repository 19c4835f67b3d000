import { describe, expect, test } from 'vitest';
import { everyPlaceIn } from '../../../games/campaign';
import { loadCampaign } from '../../../games/campaign-levels';
import { castleCampaign } from '../../../games/castle/campaign';
import type { CastleLevel } from '../../../games/castle/game';
import type { Castle } from '../../../games/castle/links';
import { openLevel } from '../../../games/level';
import { bottomOf, layOutKeep, overlaps, padded, rightOf, roomsOn } from './layout';
import { type Knowledge, knownLinks } from './links';
import { routesOf } from './routes';
import { layOutChapters } from './survey';

describe('the whole castle, all of it found', async () => {
  const castle = (await loadCampaign(castleCampaign)) as Castle;
  const sized = (id: string) => ({ id, width: castle.get(id)?.width ?? 0, height: castle.get(id)?.height ?? 0 });
  const layout = layOutChapters((chapter) => everyPlaceIn(chapter).map(sized));
  const boxes = layout.floors.flatMap(roomsOn);

  test('every room lies inside its hall, clear of the others', () => {
    for (const { hall, rooms } of layout.floors.flatMap((floor) => [floor, floor.wing]))
      for (const room of rooms) {
        const margins = [
          room.x - hall.x,
          room.y - hall.y,
          rightOf(hall) - rightOf(room),
          bottomOf(hall) - bottomOf(room),
        ];
        expect(Math.min(...margins), room.id).toBeGreaterThan(1);
        expect(boxes.filter((other) => overlaps(padded(room, 2), other))).toEqual([room]);
      }
  });

  test('no link runs through a room that it only passes', () => {
    const all = new Set(castle.keys());
    const links = knownLinks({ shown: castle, seen: all, secrets: all, activeRopes: [] });
    expect(links.length).toBeGreaterThan(castle.size);
    routesOf(layout, links).forEach(({ points }, index) => {
      const { from, to } = links[index];
      const stretches = points.slice(1).map(([x, y], before) => {
        const [lastX, lastY] = points[before];
        return {
          x: Math.min(x, lastX),
          y: Math.min(y, lastY),
          width: Math.abs(x - lastX),
          height: Math.abs(y - lastY),
        };
      });
      const touched = boxes.filter((box) => stretches.some((stretch) => overlaps(padded(stretch, 0.4), box)));
      expect(touched.map(({ id }) => id).sort()).toEqual([from.room, to.room].sort());
    });
  });
});

test.each([1, 2, 200])('a keep of %i rooms has each clear of the rest, and is neither a tower nor a wall', (count) => {
  const sized = Array.from({ length: count }, (_, index) => ({ id: `${index}`, width: 6 + (index % 7), height: 9 }));
  const { floors, whole } = layOutKeep(sized);
  const boxes = floors.flatMap(roomsOn);
  expect(boxes.filter((box) => boxes.filter((other) => overlaps(padded(box, 2), other)).length === 1)).toHaveLength(
    count,
  );
  expect(Math.max(whole.width / whole.height, whole.height / whole.width)).toBeLessThan(3);
});

describe('what links give away', async () => {
  const room = async (id: string, map: string[], legend: object) =>
    [id, (await openLevel({ format: 2, game: 'castle', id, map, legend })) as CastleLevel] as const;
  const castle = new Map([
    await room('top', ['@_Ov', '?##S', '###V'], {
      _: { kind: 'plate', group: 'castle/plain' },
      '?': { kind: 'trigger', group: 'castle/secret', wants: 'duck' },
      O: { kind: 'hole', to: 'low', landing: 'spot' },
      S: { kind: 'secret-door', group: 'castle/secret' },
      v: { kind: 'stairs-down', to: 'low' },
      V: { kind: 'stairs-down', to: 'den' },
    }),
    await room('low', ['@LDE>'], {
      L: { kind: 'landing', id: 'spot' },
      D: { kind: 'gate', group: 'castle/plain' },
      E: { kind: 'gate', group: 'castle/secret' },
    }),
    await room('den', ['@v'], { v: { kind: 'stairs-down', to: 'low' } }),
  ]);
  const drawn = (seen: string[], more: Partial<Knowledge> = {}) =>
    knownLinks({ shown: castle, seen: new Set(seen), secrets: new Set(), activeRopes: [], ...more }).map(
      ({ kind, from, to }) => `${kind} ${from.room} ${to.room}`,
    );

  test('only stairs lead to a dark room, and nothing from one', () => {
    expect(drawn([])).toEqual([]);
    expect(drawn(['top'])).toEqual(['stairs top low']);
  });

  test('neither a trigger nor stairs behind an unfound secret door have a line', () => {
    expect(drawn(['top', 'low'], { activeRopes: ['castle/secret'] })).toEqual([
      'stairs top low',
      'hole top low',
      'slack-rope top low',
    ]);
    expect(drawn(['top'], { secrets: new Set(['top']) })).toContain('stairs top den');
  });

  test('an active rope is taut', () => {
    expect(drawn(['top', 'low'], { activeRopes: ['castle/plain'] })).toContain('taut-rope top low');
  });
});
