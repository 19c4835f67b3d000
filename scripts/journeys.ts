// Works out what can come of every visit of the castle's journeys, so that a hint need not.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { CastleLevel } from '../src/games/castle/game';
import { searchEveryVisit } from '../src/games/castle/journeys/every-visit';
import { Outcomes } from '../src/games/castle/journeys/outcomes';
import { joinRooms } from '../src/games/castle/links';
import { CHECK_BUDGET } from '../src/games/game-solver';
import { openLevel } from '../src/games/level';
import { runToEnd } from '../src/solver/task';

const FOLDER = 'levels/castle';

const rooms = readdirSync(FOLDER).map((file) => openLevel(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))));
const outcomes = new Outcomes(CHECK_BUDGET);
runToEnd(searchEveryVisit(joinRooms((await Promise.all(rooms)) as CastleLevel[]), outcomes));
const lines = [...outcomes.known].map(([visit, ways]) => `${JSON.stringify(visit)}:${JSON.stringify(ways)}`);
writeFileSync('src/games/castle/journeys/built/outcomes.json', `{\n${lines.sort().join(',\n')}\n}\n`);
console.log(`${lines.length} visits, ${outcomes.positions.toLocaleString('en')} positions`);
