import MagicString from 'magic-string';
import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.[^"]+");/gm;

/**
 * Vitest turns each use of an import into a call of a getter, which makes searches several times slower. In the code
 * that they run, this reads each import once. Nothing else changes, as no export is reassigned and no imports form a circle.
 */
export const directImports: Plugin = {
  name: 'direct-imports',
  enforce: 'post',
  transform: {
    filter: { id: { include: /\/src\/(sim|solver|games)\/.*\.ts$/, exclude: /\.test\.ts$/ } },
    handler(code) {
      const source = new MagicString(code);
      let head = '';
      for (const { 0: statement, 1: names, 2: file, index } of code.matchAll(NAMED_IMPORT)) {
        source.remove(index, index + statement.length);
        head += `import * as __at${index} from ${file}; const ${names.replaceAll(' as ', ': ')} = __at${index};`;
      }
      // On a line that maps to no source, the new statements do not count as covered.
      source.prepend(`${head}\n`);
      return { code: source.toString(), map: source.generateMap({ hires: 'boundary' }) };
    },
  },
};
