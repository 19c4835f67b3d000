// Makes sure that the browser tests have a Chromium to run in, and fetches one if they have not.
// Firefox and WebKit are optional, unless `--all` is given.
import { spawnSync } from 'node:child_process';
import { findChromium, findFirefox, findWebKit } from '../e2e/support/browsers.js';

const isRoot = process.getuid?.() === 0;
const apt = (packages) =>
  `apt-get update && apt-get install --yes --no-install-recommends ${packages} fonts-liberation`;
const installers = [
  'npx playwright install chromium --no-shell',
  ...(isRoot ? ['chromium-headless-shell', 'chromium'].map(apt) : []),
];

function stop(reason) {
  console.error(`${reason} Install Chromium or Chrome, or set CHROME_PATH to its program, then run the tests again.`);
  process.exit(1);
}

if (process.env.CHROME_PATH && !findChromium()) stop(`There is no browser at ${process.env.CHROME_PATH}.`);
for (const command of installers) {
  if (findChromium()) break;
  console.error(`The tests need a browser. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}
if (!findChromium()) stop('No browser was found, and none could be fetched.');

const optional = [
  { name: 'Firefox', found: findFirefox(), remedy: 'install it, or set FIREFOX_PATH' },
  { name: 'WebKit', found: findWebKit(), remedy: 'on Linux, install webkit2gtk-driver, xvfb, xauth and dbus' },
];
const needsAll = process.argv.includes('--all');
for (const { name, remedy } of optional.filter(({ found }) => !found)) {
  console.error(`${name} is missing${needsAll ? '' : ', so its tests are skipped'}: ${remedy}.`);
  if (needsAll) process.exitCode = 1;
}
