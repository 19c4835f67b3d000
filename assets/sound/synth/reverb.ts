import { addInto, decay, RATE, type Signal, toSamples } from './signal';

export interface Room {
  /** Seconds for the echoes to fall by 60 dB. */
  ring: number;
  /** Level of the echoes beside the direct sound. */
  wet: number;
}

// Delays in samples. They are prime so that their echoes rarely coincide.
const WALL_DELAYS = [571, 647, 719, 797, 883, 977, 1063, 1181];
const SCATTER_DELAYS = [293, 181, 113, 41];
const WALL_BRIGHTNESS = 0.65;
const SCATTER = 0.6;

function echo(input: Signal, delay: number, ring: number): Signal {
  const output = new Float32Array(input.length);
  const feedback = decay(delay / RATE, ring);
  let dulled = 0;
  for (let index = delay; index < output.length; index++) {
    dulled += WALL_BRIGHTNESS * (output[index - delay] - dulled);
    output[index] = input[index - delay] + feedback * dulled;
  }
  return output;
}

function scatter(input: Signal, delay: number): Signal {
  const output = input.map((sample) => -SCATTER * sample);
  for (let index = delay; index < output.length; index++) {
    output[index] += input[index - delay] + SCATTER * output[index - delay];
  }
  return output;
}

/** A Schroeder reverberator. The result is longer than `dry` by the room's ring. */
export function reverberate(dry: Signal, { ring, wet }: Room): Signal {
  const output = new Float32Array(dry.length + toSamples(ring));
  output.set(dry);
  const echoes = new Float32Array(output.length);
  for (const delay of WALL_DELAYS) addInto(echoes, echo(output, delay, ring), 0);
  addInto(output, SCATTER_DELAYS.reduce(scatter, echoes), 0, wet / Math.sqrt(WALL_DELAYS.length));
  return output;
}
