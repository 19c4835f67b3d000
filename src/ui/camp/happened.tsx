import type { Amounts } from '../../sim/camp/content';
import { dismissNews, hasNews, netGains } from '../../sim/camp/news';
import type { Camp, News } from '../../sim/camp/state';
import { LONGEST_AWAY_MS } from '../../sim/camp/time';
import { orderCamp } from '../../store/camp/camp';
import { content } from '../../store/camp/content';
import { flagsOf, newlyOpen } from '../../store/camp/goals';
import { Button } from '../kit/button';
import { useStore } from '../kit/hooks';
import { duration, listed } from '../kit/words';
import { Amount, Prize } from './amounts';
import { useKeptFocus } from './kept-focus';
import type { Orders } from './orders';
import { choreName, logLine, shortWords, someOf, timesOver } from './words';

const LOG_LINES = 16;
/** How many of each the digest names. */
const NAMED = { prizes: 2, skips: 1, chores: 1 };

const changes = (amounts: Amounts) =>
  Object.entries(amounts).map(([resource, count]) => <Amount key={resource} {...{ resource, count }} isChange />);

const skipLines = ({ skipped }: News) =>
  Object.entries(skipped).map(([id, { times, short }]) => `${choreName(id)}${timesOver(times)} (${shortWords(short)})`);

/** A line for each kind of news, of a size that always fits. */
function Digest({ camp, orders }: { camp: Camp; orders: Orders }) {
  const { news } = camp;
  const prizes = flagsOf(news.flags).filter(({ reward }) => reward);
  const skips = skipLines(news);
  const opened = newlyOpen(camp).map(({ name }) => name);
  const gains = changes(netGains(content, news));
  const arrivals = changes(news.arrived);
  return (
    <div class="summary" role="status">
      {news.uncountedMs > 0 && <p>Only {LONGEST_AWAY_MS / 3_600_000} hours of an absence count.</p>}
      {prizes.length > 0 && (
        <p class="terms earned">
          <b>Earned</b>
          {prizes.slice(-NAMED.prizes).map((flag) => (
            <Prize key={flag.id} flag={flag} />
          ))}
          {prizes.length > NAMED.prizes && `and ${prizes.length - NAMED.prizes} more`}
        </p>
      )}
      {skips.length > 0 && (
        <div class="skipped">
          <p class="fault">Skipped {someOf(skips, NAMED.skips)}</p>
          <Button primary onClick={orders.chooseSkipped}>
            Queue again
          </Button>
        </div>
      )}
      {arrivals.length > 0 && (
        <p class="terms arrived">
          <b>From the castle</b> {arrivals}
        </p>
      )}
      {gains.length > 0 && <p class="terms gains">{gains}</p>}
      {opened.length > 0 && (
        <p>
          <b>Unlocked</b> {someOf(opened, NAMED.chores)}
        </p>
      )}
    </div>
  );
}

/** All that the digest leaves out, and the log. */
function Details({ camp }: { camp: Camp }) {
  const { news } = camp;
  const flags = flagsOf(news.flags);
  const names = (all: readonly { name: string }[]) => all.map(({ name }) => name);
  const ifOver = (most: number, items: string[]) => (items.length > most ? items : []);
  const lists = {
    Skipped: ifOver(NAMED.skips, skipLines(news)),
    Finished: Object.entries(news.finished).map(([id, times]) => choreName(id) + timesOver(times)),
    Earned: ifOver(NAMED.prizes, names(flags.filter(({ reward }) => reward))),
    'Goals met': names(flags.filter(({ reward }) => !reward)),
    Unlocked: ifOver(NAMED.chores, names(newlyOpen(camp))),
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="details" aria-label="In full" tabIndex={0}>
      {Object.entries(lists).map(
        ([title, items]) =>
          items.length > 0 && (
            <p key={title}>
              <b>{title}:</b> {listed(items)}.
            </p>
          ),
      )}
      <ul aria-label="Log">
        {camp.log
          .slice(-LOG_LINES)
          .reverse()
          .map((entry, index) => (
            <li key={`${index}-${entry.chore}`} class={entry.reason ? 'fault' : ''}>
              {logLine(entry)}
            </li>
          ))}
      </ul>
    </section>
  );
}

export function Happened({ camp, orders, isInFull }: { camp: Camp; orders: Orders; isInFull: boolean }) {
  const store = useStore();
  const { news, log } = camp;
  const latest = log.at(-1);
  const isNews = hasNews(news);
  return (
    <section class="card happened" aria-labelledby="happened-heading" ref={useKeptFocus()} tabIndex={-1}>
      <header>
        <h2 id="happened-heading">What happened</h2>
        {news.awayMs > 0 && <small>in {duration(news.awayMs / 1000)} away</small>}
      </header>
      {isNews && <Digest camp={camp} orders={orders} />}
      {isNews && (
        <Button icon="tick" label="Dismiss the news" class="close" onClick={() => orderCamp(store, dismissNews)} />
      )}
      {!isNews && !latest && <p>Nothing yet. Chores go on while you are in the castle, or away for up to a day.</p>}
      {isInFull ? <Details camp={camp} /> : !isNews && latest && <p>{logLine(latest)}</p>}
    </section>
  );
}
