import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../../testing';
import { forecast } from './forecast';
import { campWith, content } from './testing';
import { advance } from './time';

test('the forecast is what then happens', () => {
  const chore = fc.constantFrom('gather', 'scout', 'trade', 'fortify', 'uproot', 'earn-well', 'perry');
  holds(
    fc.property(fc.array(chore, { minLength: 1, maxLength: 20 }), (ids) => {
      const camp = campWith(ids, { flags: ['palisade'], resources: { coin: 2, timber: 4, pear: 1 } });
      const { skips, seconds, after } = forecast(content, camp);
      const skipped = {};
      for (const [position, id] of camp.queue.entries())
        if (skips[position]) skipped[id] = { times: (skipped[id]?.times ?? 0) + 1, short: skips[position] };
      advance(content, camp, seconds * 1000 - 100);
      expect(camp.active).not.toBeNull();
      advance(content, camp, 100);
      expect([camp.active, camp.resources, camp.news.skipped]).toEqual([null, after.resources, skipped]);
    }),
    100,
  );
});
