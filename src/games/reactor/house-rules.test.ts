import { expect, test } from 'vitest';
import drip from '../../../levels/reactor/2-2.json';
import { readDrawing } from '../../formats/level';
import { runToEnd } from '../../solver/task';
import type { Findings } from '../game';
import { type ReactorLevel, reactor } from './game';
import { auditReactor } from './house-rules';

test.each([
  ['3-1', true],
  ['3-2', false],
  ['6-4', false],
  ['7-1', true],
])('whether %s may have bare pipes: %s', (id, may) => {
  const level = { ...readDrawing(reactor, { ...drip, id, floor: Number(id[0]) }), game: reactor } as ReactorLevel;
  const findings: Findings = { problems: [], warnings: [] };
  runToEnd(auditReactor(level, findings));
  expect(findings.problems).toEqual(may ? [] : [{ cause: 'pipes are buried from 3-2 to the end of group 6' }]);
});
