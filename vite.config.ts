import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { castleOutlines } from './scripts/castle-outlines.ts';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'media', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  // A clip is shown from memory.
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const head: Plugin = {
  name: 'head',
  transformIndexHtml: {
    order: 'pre',
    handler: (html, { server }) => ({
      // Link previews need a full address, which only whoever publishes the site knows.
      html: html.replace('%SITE_URL%', process.env.SITE_URL?.replace(/\/?$/, '/') ?? './'),
      // Hot reload injects styles, which the policy forbids.
      tags: server ? [] : [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
    }),
  },
};

/** The oldest that run the game, as docs/hosting.md says. */
const BROWSERS = ['chrome111', 'edge111', 'firefox127', 'safari16.4', 'ios16.4'];

const LICENCES = 'licences.txt';

const fontFile = (name: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`@fontsource/fredoka/${name}`), 'utf8');

/** Vite lists the licences of bundled code. This adds the font’s. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const list = bundle[LICENCES];
      if (list?.type !== 'asset') return this.error(`The build made no ${LICENCES}.`);
      const { name, version, license } = JSON.parse(fontFile('package.json'));
      // The byte order mark tells a browser the encoding where the host does not.
      list.source = `\uFEFF${list.source}\n## ${name} - ${version} (${license})\n\n${fontFile('LICENSE')}`;
    },
  },
};

/** The service worker has a build of its own, which does not inherit `--logLevel`. */
const quiet: Plugin = { name: 'quiet', config: () => ({ logLevel: 'warn' }) };

/** On import, Pixi registers masks, a sprite sheet loader and sources for `Texture.from`. The game uses none of them. */
const unusedPixi: Plugin = {
  name: 'unused-pixi',
  transform: {
    filter: { id: /pixi\.js\/lib\/(rendering|spritesheet)\/init\.mjs$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
};

export default defineConfig({
  base: './',
  build: {
    target: BROWSERS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES },
  },
  worker: { format: 'es' },
  plugins: [
    castleOutlines,
    unusedPixi,
    head,
    fontLicence,
    VitePWA({
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,json,woff2,mp3,txt}'],
        rollupFormat: 'iife',
        buildPlugins: { vite: [quiet] },
      },
      manifest: {
        name: 'Muscleman',
        short_name: 'Muscleman',
        theme_color: '#241a2b',
        background_color: '#241a2b',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
    }),
  ],
});
