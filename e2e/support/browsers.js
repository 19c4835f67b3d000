// Plain JavaScript, so that scripts/browser.js can run it before anything is built.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const { CHROME_PATH, FIREFOX_PATH, PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;

const onPath = (...names) => names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));

const firstOf = (files) => files.find((file) => existsSync(file));

/** Chromium's engine with no windows round it. */
const HEADLESS_SHELL = 'chromium-headless-shell';

export function findChromium() {
  if (CHROME_PATH) return firstOf([CHROME_PATH]);
  return firstOf([
    ...onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chrome', 'chromium-browser'),
    '/opt/google/chrome/chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
    ...onPath(HEADLESS_SHELL),
  ]);
}

/** Chromium otherwise emulates a GPU, and renders an address bar for each new window: half of a short test's time. */
export const chromiumLaunch = () => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'],
});

/** Prefers the headless shell, in which a test costs a fifth less. */
export const lightChromiumLaunch = () => ({
  ...chromiumLaunch(),
  executablePath: (!CHROME_PATH && firstOf(onPath(HEADLESS_SHELL))) || findChromium(),
});

export function findFirefox() {
  if (FIREFOX_PATH) return firstOf([FIREFOX_PATH]);
  return firstOf([
    ...onPath('firefox-esr', 'firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(PROGRAMFILES, 'Mozilla Firefox/firefox.exe'),
  ]);
}

/** WebKitGTK's driver. It has no headless mode, so it counts only beside a virtual display and a session bus. */
export function findWebKit() {
  const canRun = ['xvfb-run', 'dbus-run-session'].every((name) => firstOf(onPath(name)));
  return canRun ? firstOf(onPath('WebKitWebDriver')) : undefined;
}
