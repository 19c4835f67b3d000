import { createMp3Encoder } from 'wasm-media-encoders';
import { RATE, type Signal, toSamples } from './synth/signal';

/** A stretch of a decoded file, as howler wants it. */
export type Span = [startMs: number, durationMs: number];

const KILOBITS = 40;
const ENCODER_DELAY = 576;
const DECODER_DELAY = 529;
const CLIP_GAP = toSamples(0.05);
const LOOP_MARGIN = toSamples(0.48);

const toMilliseconds = (samples: number): number => Math.round((samples * 1000) / RATE);

async function encode(signal: Signal): Promise<Buffer> {
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: RATE, outputSampleRate: RATE, channels: 1, bitrate: KILOBITS });
  // The encoder reuses its buffer, so each piece is copied before the next call.
  return Buffer.concat([Buffer.from(encoder.encode([signal])), Buffer.from(encoder.finalize())]);
}

/** Lays clips end to end. Each span opens early, so a decoder that trims its own delay still plays the attack. */
export async function encodeSprite(sounds: Record<string, Signal[]>) {
  const clips = Object.values(sounds).flat();
  const tape = new Float32Array(clips.reduce((length, clip) => length + clip.length + CLIP_GAP, CLIP_GAP));
  const spans: Record<string, Span[]> = {};
  let start = CLIP_GAP;
  for (const [name, variants] of Object.entries(sounds)) {
    spans[name] = [];
    for (const clip of variants) {
      tape.set(clip, start);
      spans[name].push([toMilliseconds(start + ENCODER_DELAY), toMilliseconds(clip.length + DECODER_DELAY)]);
      start += clip.length + CLIP_GAP;
    }
  }
  return { mp3: await encode(tape), spans };
}

/** Surrounds a loop with its own end and beginning, so the span joins up whatever delay a decoder leaves. */
export async function encodeLoop(loop: Signal) {
  const tape = new Float32Array(loop.length + 2 * LOOP_MARGIN);
  tape.set(loop.subarray(-LOOP_MARGIN));
  tape.set(loop, LOOP_MARGIN);
  tape.set(loop.subarray(0, LOOP_MARGIN), LOOP_MARGIN + loop.length);
  const span: Span = [toMilliseconds(LOOP_MARGIN + ENCODER_DELAY), toMilliseconds(loop.length)];
  return { mp3: await encode(tape), span };
}
