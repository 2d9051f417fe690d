import type { Sound } from '../sound';

/** The share of the way to its input that a capacitor charges in one sample. */
function chargePerSample(cornerHertz: number, rate: number): number {
  return 1 - Math.exp((-2 * Math.PI * cornerHertz) / rate);
}

export function highPass({ rate, samples }: Sound, cornerHertz: number): Sound {
  const charge = chargePerSample(cornerHertz, rate);
  const output = new Float32Array(samples.length);
  let offset = 0;
  for (let index = 0; index < samples.length; index++) {
    const difference = (samples[index] ?? 0) - offset;
    offset += difference * charge;
    output[index] = difference;
  }
  return { rate, samples: output };
}

/** One pole, whose capacitor charges and drains through different resistances. */
export function unevenLowPass(
  { rate, samples }: Sound,
  risingHertz: number,
  fallingHertz: number,
): Sound {
  const rising = chargePerSample(risingHertz, rate);
  const falling = chargePerSample(fallingHertz, rate);
  const output = new Float32Array(samples.length);
  let level = 0;
  for (let index = 0; index < samples.length; index++) {
    const difference = (samples[index] ?? 0) - level;
    level += difference * (difference > 0 ? rising : falling);
    output[index] = level;
  }
  return { rate, samples: output };
}

/** A state-variable filter; its gain at the corner is `q`. */
export function twoPoleLowPass({ rate, samples }: Sound, cornerHertz: number, q: number): Sound {
  const gain = Math.tan((Math.PI * cornerHertz) / rate);
  const scale = 1 / (1 + gain * (gain + 1 / q));
  const output = new Float32Array(samples.length);
  let bandCharge = 0;
  let lowCharge = 0;
  for (let index = 0; index < samples.length; index++) {
    const band = scale * (bandCharge + gain * ((samples[index] ?? 0) - lowCharge));
    const low = lowCharge + gain * band;
    bandCharge = 2 * band - bandCharge;
    lowCharge = 2 * low - lowCharge;
    output[index] = low;
  }
  return { rate, samples: output };
}
