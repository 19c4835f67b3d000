import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'media', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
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

export default defineConfig({
  base: './',
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, license: { fileName: 'licences.txt' } },
  worker: { format: 'es' },
  plugins: [
    head,
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,json,woff2,mp3}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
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
