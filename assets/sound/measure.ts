import { createFilter, filter } from './synth/filter';
import { peakOf, type Signal, toGain, toSamples } from './synth/signal';

const SHELF_HERTZ = 1500;
const SHELF_GAIN = toGain(4);

/** Squared samples after the K-weighting of ITU-R BS.1770: a 4 dB treble shelf and a rumble filter. */
function weightedPower(signal: Signal): Signal {
  const corner = SHELF_HERTZ * SHELF_GAIN ** 0.25;
  const [low, band, high] = [createFilter('low'), createFilter('band'), createFilter('high')];
  return filter(signal, 'high', 38, 0.5).map((sample) => {
    const middle = Math.sqrt(2 * SHELF_GAIN) * band(sample, corner);
    return (low(sample, corner) + middle + SHELF_GAIN * high(sample, corner)) ** 2;
  });
}

const toLufs = (meanPower: number): number => 10 * Math.log10(meanPower) - 0.691;

/** Loudness over the whole signal, in LUFS, ungated. */
export function meanLoudness(signal: Signal): number {
  return toLufs(weightedPower(signal).reduce((sum, power) => sum + power) / signal.length);
}

/** Loudness of the loudest 100 ms, in LUFS. The standard's 400 ms is longer than most effects. */
export function burstLoudness(signal: Signal): number {
  const span = toSamples(0.1);
  const power = weightedPower(signal);
  let sum = 0;
  let loudest = 0;
  for (let index = 0; index < power.length; index++) {
    sum += power[index] - (power[index - span] ?? 0);
    loudest = Math.max(loudest, sum);
  }
  return toLufs(loudest / span);
}

export const peakDecibels = (signal: Signal): number => 20 * Math.log10(peakOf(signal));

/**
 * How sharply the waveform bends where a loop joins, as a fraction of its sharpest bend within 10 ms either side.
 * A click is a bend that stands out from its neighbours, so it scores above 1.
 */
export function seamRatio(loop: Signal): number {
  const reach = toSamples(0.01);
  const joined = Float32Array.from([...loop.subarray(-reach - 1), ...loop.subarray(0, reach + 1)]);
  const bends = joined.subarray(2).map((sample, index) => sample - 2 * joined[index + 1] + joined[index]);
  const around = Math.max(peakOf(bends.subarray(0, reach - 1)), peakOf(bends.subarray(reach + 1)));
  return peakOf(bends.subarray(reach - 1, reach + 1)) / around;
}
