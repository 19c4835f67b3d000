import { defineConfig, type Project } from '@playwright/test';
import { lightChromiumLaunch } from './e2e/support/browsers.js';

const PORT = process.env.TEST_PORT ?? 41739;
/** Set this to test a copy of the game that is already being served. */
const runningCopy = process.env.SITE_URL_UNDER_TEST?.replace(/\/?$/, '/');
const baseURL = runningCopy ?? `http://localhost:${PORT}/`;
const ENGINE_TESTS = 'engines.spec.ts';

const chromium: Project = {
  name: 'chromium',
  testIgnore: ENGINE_TESTS,
  use: {
    browserName: 'chromium',
    permissions: ['clipboard-read', 'clipboard-write'],
    // A service worker would hide requests from the tests that watch or fail them.
    serviceWorkers: 'block',
    // Compressing every file afresh for each test would cost the server more than it saves.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    launchOptions: lightChromiumLaunch(),
  },
};

/** These tests start the browsers themselves. */
const engines: Project = { name: 'engines', testMatch: ENGINE_TESTS };

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  // One more than two cores, as a test often waits for a frame or a timer.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These only end a test that has hung. Speed is measured by `npm run bench`.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { baseURL, viewport: { width: 960, height: 640 }, actionTimeout: 20_000, screenshot: 'only-on-failure' },
  projects: [engines, chromium],
  webServer: runningCopy ? undefined : { command: `node bin/muscleman.js --port ${PORT}`, url: baseURL },
});
