import { blown, type Mode, stringModes, struck } from './voices';

const modes = (ratios: number[], gains: number[], rings: number[]): Mode[] =>
  ratios.map((ratio, index) => [ratio, gains[index], rings[index]]);

export const harp = struck({ modes: stringModes(0.3, 1.8), ring: 3, release: 1.6, attack: 0.005 });
export const guitar = struck({ modes: stringModes(0.18, 1.5), ring: 3, release: 0.5 });
export const harpsichord = struck({ modes: stringModes(0.11, 1.2), ring: 2.4, release: 0.3 });
export const pizzicato = struck({ modes: stringModes(0.23, 1.5), ring: 0.7, release: 0.3, attack: 0.006 });
export const doubleBass = struck({ modes: stringModes(0.2, 1.4), ring: 2.6, release: 0.35, attack: 0.01 });

export const musicBox = struck({
  modes: modes([1, 1.002, 2, 6.27], [1, 0.3, 0.08, 0.14], [0.8, 1, 0.5, 0.12]),
  ring: 2.2,
  attack: 0.002,
});
export const celesta = struck({ modes: modes([1, 2, 3, 4.1], [1, 0.25, 0.06, 0.08], [1, 0.5, 0.3, 0.1]), ring: 1.8 });
export const marimba = struck({ modes: modes([1, 3.98, 9.9], [1, 0.3, 0.06], [1, 0.25, 0.08]), ring: 0.9 });
export const vibraphone = struck({
  modes: modes([1, 1.007, 4, 10], [1, 0.3, 0.18, 0.02], [1, 1, 0.3, 0.08]),
  ring: 3.5,
  release: 1.5,
  attack: 0.005,
});
export const bell = struck({
  modes: modes(
    [0.5, 1, 1.003, 1.19, 1.5, 2, 3.01, 4.1],
    [0.3, 1, 0.4, 0.25, 0.12, 0.5, 0.2, 0.08],
    [1, 0.8, 0.9, 0.5, 0.4, 0.5, 0.3, 0.15],
  ),
  ring: 3.5,
});
export const timpani = struck({
  modes: modes([0.84, 1, 1.5, 1.99, 2.44], [0.6, 1, 0.6, 0.35, 0.15], [0.15, 1, 0.8, 0.6, 0.4]),
  ring: 1.4,
  attack: 0.006,
});

export const WOOD = modes(
  [1, 1.58, 2.31, 3.47, 5.2, 7.3],
  [1, 0.7, 0.55, 0.3, 0.15, 0.07],
  [1, 0.8, 0.6, 0.4, 0.3, 0.2],
);
export const IRON = modes([1, 1.47, 2.09, 2.76, 3.9, 5.4], [1, 0.5, 0.6, 0.4, 0.2, 0.1], [1, 0.9, 0.7, 0.6, 0.4, 0.25]);
export const woodblock = struck({ modes: WOOD, ring: 0.12, attack: 0.001 });
export const anvil = struck({ modes: IRON, ring: 0.7, attack: 0.002 });

export const calliope = blown({
  harmonics: [1, 0.3, 0.22, 0.05, 0.04],
  attack: 0.03,
  release: 0.09,
  vibrato: 0.005,
  breath: 0.14,
  scoop: 0.015,
});
export const flute = blown({ harmonics: [1, 0.22, 0.07], attack: 0.06, release: 0.12, vibrato: 0.004, breath: 0.16 });
export const clarinet = blown({
  harmonics: [1, 0.04, 0.5, 0.06, 0.25, 0.04, 0.08],
  attack: 0.035,
  release: 0.08,
  breath: 0.06,
});
export const organ = blown({ harmonics: [1, 0.5, 0.15, 0.2, 0, 0.06], attack: 0.14, release: 0.35, breath: 0.05 });
export const accordion = blown({
  harmonics: [1, 0.6, 0.55, 0.3, 0.25, 0.14, 0.1, 0.06],
  attack: 0.05,
  release: 0.09,
  vibrato: 0.003,
  breath: 0.05,
});
export const horn = blown({
  harmonics: [1, 0.7, 0.4, 0.2, 0.1, 0.04],
  attack: 0.06,
  release: 0.14,
  vibrato: 0.0015,
  breath: 0.04,
  scoop: 0.02,
});
export const tuba = blown({
  harmonics: [0.8, 1, 0.8, 0.55, 0.35, 0.2, 0.1, 0.05],
  attack: 0.04,
  release: 0.1,
  breath: 0.05,
  scoop: 0.04,
});
export const musicalSaw = blown({ harmonics: [1, 0.06], attack: 0.2, release: 0.35, vibrato: 0.011, scoop: 0.07 });
