import { BufferImageSource, Geometry, GlProgram, Shader, UniformGroup } from 'pixi.js';
import type { Size } from '../../../display/geometry';
import { Glow } from './glow';
import { LOOKS } from './looks';
import type { Frame } from '../surface';

function textureOf({ data, width, height }: ImageData | Glow): BufferImageSource {
  return new BufferImageSource({
    resource: new Uint8Array(data.buffer),
    width,
    height,
    format: 'rgba8unorm',
    scaleMode: 'linear',
    alphaMode: 'no-premultiply-alpha',
  });
}

function vectorOf(value: number[]): { value: Float32Array; type: `vec${2 | 3 | 4}<f32>` } {
  return { value: Float32Array.from(value), type: `vec${value.length as 2 | 3 | 4}<f32>` };
}

/** One display in one look: its textures, and the shape that its shader draws. */
export class Pane {
  readonly geometry: Geometry;
  readonly shader: Shader;
  private readonly glow: Glow | null;
  private readonly textures: Record<string, BufferImageSource>;
  private readonly uniforms: UniformGroup;

  constructor(
    private readonly frame: Frame,
    hasGpu: boolean,
  ) {
    const { image, look, display, size } = frame;
    this.glow = look === 'crt' && hasGpu ? new Glow(image, display.pixelAspect) : null;
    this.textures = {
      uPicture: textureOf(image),
      ...(this.glow && { uGlow: textureOf(this.glow) }),
    };
    const vectors = Object.entries(this.values(size, size));
    this.uniforms = new UniformGroup(
      Object.fromEntries(vectors.map(([name, value]) => [name, vectorOf(value)])),
    );
    const { vertex, fragment } = LOOKS[look];
    this.geometry = new Geometry(LOOKS[look].shape(display));
    this.shader = new Shader({
      glProgram: GlProgram.from({
        vertex,
        fragment: this.glow ? `#define HAS_GPU\n${fragment}` : fragment,
        preferredFragmentPrecision: 'highp',
      }),
      resources: { ...this.textures, uniforms: this.uniforms },
    });
  }

  /** `size` is the canvas in device pixels, and `buffer` in its own. */
  prepare(size: Size, buffer: Size): void {
    for (const [name, value] of Object.entries(this.values(size, buffer)))
      (this.uniforms.uniforms[name] as Float32Array).set(value);
    this.uniforms.update();
    this.glow?.update();
    for (const texture of Object.values(this.textures)) texture.update();
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
    for (const texture of Object.values(this.textures)) texture.destroy();
  }

  private values(size: Size, buffer: Size): Record<string, number[]> {
    const { display, image, look } = this.frame;
    const { width, height } = image;
    const scale = { x: size.width / width, y: size.height / height };
    return {
      uSize: [width, height],
      uScale: [buffer.width / width, buffer.height / height],
      ...LOOKS[look].uniforms(display, scale, image),
    };
  }
}
