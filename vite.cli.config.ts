import { defineConfig } from 'vite';

/** The command line as one file, so that the package installs with no dependencies. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'bin',
    license: { fileName: 'licences.txt' },
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'muscleman.js', chunkFileNames: '[name].js' } },
  },
});
