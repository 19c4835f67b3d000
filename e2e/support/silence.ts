/**
 * It runs in the page. Sounds are still fetched and played, but each is a second of silence: decoding them is a sixth
 * of what a short test costs.
 */
export function decodeAsSilence() {
  BaseAudioContext.prototype.decodeAudioData = async function (_) {
    return this.createBuffer(1, this.sampleRate, this.sampleRate);
  };
}
