import 'pixi.js/unsafe-eval';
import { State, Ticker, WebGLRenderer } from 'pixi.js';
import { rect, type Rect, type Size } from '../../../display/geometry';
import { timeToFinish } from './gpu-time';
import { Pane } from './pane';
import { isSoftwareGl } from './software-gl';
import type { Frame, Look, Surface } from '../surface';

/** With fewer device pixels than the machine has, draw double and let the browser average them. */
function bufferSize({ size, image }: Frame): Size {
  const times = size.width < image.width || size.height < image.height ? 2 : 1;
  return { width: times * size.width, height: times * size.height };
}

function contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  // pixi.js warns if there is no stencil buffer, and takes either version of WebGL.
  const options = { alpha: false, antialias: false, stencil: true, preserveDrawingBuffer: true };
  const context = canvas.getContext('webgl2', options) ?? canvas.getContext('webgl', options);
  if (!context) throw new Error('There is no WebGL.');
  return context as WebGL2RenderingContext;
}

function confine(gl: WebGL2RenderingContext, { x, y, width, height }: Rect, buffer: Size): void {
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(
    Math.floor(x * buffer.width),
    Math.floor((1 - y - height) * buffer.height),
    Math.ceil(width * buffer.width) + 1,
    Math.ceil(height * buffer.height) + 1,
  );
}

/**
 * Draws through pixi.js and the project's shaders. Rejects where there is no WebGL.
 * The build leaves pixi's scene graph out: see scripts/build/lean-pixi.js before using more of it.
 */
export async function glSurface(canvas: HTMLCanvasElement): Promise<Surface> {
  // Even a bare renderer asks for sixty animation frames a second, for its housekeeping.
  Ticker.system.autoStart = false;
  const gl = contextOf(canvas);
  // Without a GPU, a tube's glow and mask are a third of a frame's cost, so they are left out.
  const hasGpu = !isSoftwareGl(gl);
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, skipExtensionImports: true, context: gl });
  const state = new State();
  state.blend = false;
  const panes = new Map<ImageData, Partial<Record<Look, Pane>>>();
  return {
    hasEffects: true,
    draw(frame, changed) {
      if (renderer.context.isLost) return;
      const looks = panes.get(frame.image) ?? {};
      panes.set(frame.image, looks);
      const pane = (looks[frame.look] ??= new Pane(frame, hasGpu));
      const buffer = bufferSize(frame);
      if (canvas.width !== buffer.width) canvas.width = buffer.width;
      if (canvas.height !== buffer.height) canvas.height = buffer.height;
      pane.prepare(frame.size, buffer, changed);
      gl.viewport(0, 0, buffer.width, buffer.height);
      confine(gl, changed ? pane.reachOf(changed) : rect(0, 0, 1, 1), buffer);
      gl.clear(gl.COLOR_BUFFER_BIT);
      renderer.encoder.draw({ geometry: pane.geometry, shader: pane.shader, state });
      // With no GPU the browser will wait for this drawing, so it must start now.
      gl.flush();
    },
    timeToFinish: () => timeToFinish(gl),
    close() {
      for (const looks of panes.values()) for (const pane of Object.values(looks)) pane.destroy();
      renderer.destroy();
    },
  };
}
