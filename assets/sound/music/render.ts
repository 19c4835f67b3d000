import { burstLoudness, meanLoudness } from '../measure';
import { filter } from '../synth/filter';
import { toHertz } from '../synth/notation';
import { reverberate } from '../synth/reverb';
import { addInto, mix, type Placed, type Signal, scale, seeded, silence, toGain } from '../synth/signal';
import { countBars, type Part, type Strain, type Theme } from './score';

const MUSIC_LUFS = -33;
/** Five MP3 frames: also a whole number of milliseconds, and of samples at 44.1 and 48 kHz. */
const LOOP_UNIT_SECONDS = 0.12;
const HELD_FRACTION = 0.88;
const STRUM_SECONDS = 0.011;
const LOOSENESS_SECONDS = 0.01;
const COMPRESSOR_HERTZ = 4;
const RUMBLE_HERTZ = 55;

/** Plays a part as a person would: a little unevenly, leaning on downbeats and swelling through each four bars. */
function perform({ instrument, level, play }: Part, strain: Strain, barSeconds: number, random: () => number): Signal {
  const notes = play(strain).flatMap(({ pitches, start, length }) => {
    const at = start * barSeconds + LOOSENESS_SECONDS * Math.abs(random());
    const accent = Number.isInteger(start) ? 1 : 0.82;
    const phrasing = 1 + 0.2 * Math.sin((Math.PI * (start % 4)) / 4);
    return pitches.map((pitch, index): Placed => {
      const note = instrument(toHertz(pitch), length * barSeconds * HELD_FRACTION);
      return [at + index * STRUM_SECONDS, accent * phrasing * (1 + 0.08 * random()), note];
    });
  });
  const track = mix(notes);
  // By mean loudness alone a sparse pluck would leap out; by its bursts alone a held note would smother the rest.
  return scale(track, toGain(level - (meanLoudness(track) + burstLoudness(track)) / 2));
}

/** Halves, in decibels, whatever rises above the mean level, so that a chance pile-up of notes stays under the effects. */
function compress(signal: Signal): Signal {
  const power = signal.map((sample) => sample * sample);
  const mean = power.reduce((sum, value) => sum + value) / power.length;
  // Smoothing forwards and then backwards keeps the gain in step with the notes.
  const smooth = (values: Signal) => filter(values, 'low', COMPRESSOR_HERTZ, 0.5).reverse();
  const nearby = smooth(smooth(power));
  return signal.map((sample, index) => sample / Math.max(1, nearby[index] / mean) ** 0.25);
}

/** Renders one turn of a theme, with the tails of its last notes wrapped under its first. */
export function renderTheme({ barSeconds, room, passages }: Theme): Signal {
  const bars = passages.reduce((sum, [strain]) => sum + countBars(strain.chords), 0);
  const seconds = Math.round((bars * barSeconds) / LOOP_UNIT_SECONDS) * LOOP_UNIT_SECONDS;
  const fittedBar = seconds / bars;
  const random = seeded(bars);
  const tracks: Placed[] = [];
  let bar = 0;
  for (const [strain, ...parts] of passages) {
    for (const part of parts) tracks.push([bar * fittedBar, 1, perform(part, strain, fittedBar, random)]);
    bar += countBars(strain.chords);
  }
  const loop = silence(seconds);
  addInto(loop, compress(filter(reverberate(mix(tracks), room), 'high', RUMBLE_HERTZ)), 0);
  return scale(loop, toGain(MUSIC_LUFS - meanLoudness(loop)));
}
