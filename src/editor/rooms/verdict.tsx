import { Icon } from '../../ui/kit/picture';
import { nameOfRoom } from '../draft-room';
import type { Inspection } from '../inspection';
import { type OpenDraft, visit } from '../open-drafts';
import type { Proofs } from '../proofs';
import { type Finding, Findings, findingOf, VERDICT_ICONS } from '../verdict';
import { remarksOn, roomStatus, treasureFindings, wholeStatus } from './status';

const MOST_FINDINGS = 40;

const isWrong = ({ verdict }: Finding) => verdict === 'invalid' || verdict === 'unsolvable';

/** The verdict on every room and treasure. What is wrong comes first, and each line leads to its cell. */
export function PackVerdict({ opened, whole, proofs }: { opened: OpenDraft; whole: Inspection; proofs: Proofs }) {
  const { verdict, words } = wholeStatus(whole, proofs);
  const ofRooms = whole.rooms.flatMap((review, room) => {
    const status = roomStatus(whole, proofs, room);
    const unwon: Finding[] = status.verdict === 'unsolvable' || status.verdict === 'unknown' ? [status] : [];
    return [...unwon, ...remarksOn(review).map(findingOf)].map((finding) => ({
      ...finding,
      room,
      words: `${nameOfRoom(whole.work, room)}: ${finding.words}`,
    }));
  });
  const findings = [...treasureFindings(opened, whole, proofs), ...ofRooms].sort(
    (a, b) => Number(isWrong(b)) - Number(isWrong(a)),
  );
  return (
    <section class="card verdict" data-verdict={verdict} aria-label="Verdict">
      <Icon name={VERDICT_ICONS[verdict]} />
      <h2 aria-live={verdict === 'thinking' ? 'off' : 'polite'}>{words}</h2>
      <div class="findings">
        {findings.length === 0 && <small>No errors.</small>}
        <Findings findings={findings} most={MOST_FINDINGS} onVisit={({ room, at }) => visit(opened, room, at)} />
      </div>
    </section>
  );
}
