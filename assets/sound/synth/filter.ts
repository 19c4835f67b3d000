import { RATE, type Signal } from './signal';

export type Filter = (sample: number, hertz: number) => number;

/** A state-variable filter, which stays stable while its frequency sweeps. */
export function createFilter(pass: 'low' | 'band' | 'high', resonance = Math.SQRT1_2): Filter {
  let bandState = 0;
  let lowState = 0;
  return (sample, hertz) => {
    const tuning = Math.tan((Math.PI * hertz) / RATE);
    const feedback = tuning + 1 / resonance;
    const high = (sample - feedback * bandState - lowState) / (1 + tuning * feedback);
    const band = tuning * high + bandState;
    const low = tuning * band + lowState;
    bandState = tuning * high + band;
    lowState = tuning * band + low;
    if (pass === 'band') return band;
    return pass === 'low' ? low : high;
  };
}

export function filter(signal: Signal, pass: 'low' | 'high', hertz: number, resonance?: number): Signal {
  const next = createFilter(pass, resonance);
  return signal.map((sample) => next(sample, hertz));
}
