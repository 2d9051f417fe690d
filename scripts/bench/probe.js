/**
 * Runs in each page before its own scripts, and notes what the page draws and plays.
 * Reading a pixel back makes a draw wait until it has really been done.
 */
export function installProbe() {
  let skipped = 0;
  /** @type {import('./types').Probe} */
  const probe = {
    firstFrame: null,
    draws: [],
    sounds: [],
    textures: 0,
    waitsForDraws: true,
    press(key) {
      const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true }),
      );
    },
    skip(milliseconds) {
      skipped += milliseconds;
      performance.now = () => Performance.prototype.now.call(performance) + skipped;
    },
    pause: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    async until(isDone) {
      const giveUp = performance.now() + 20_000;
      while (!isDone()) {
        if (performance.now() > giveUp) throw new Error(`Gave up waiting for ${String(isDone)}`);
        await probe.pause(2);
      }
    },
  };
  window.probe = probe;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    /** @type {(name: 'drawArrays' | 'drawElements' | 'createTexture' | 'deleteTexture', after: (gl: WebGLRenderingContext, start: number) => void) => void} */
    const watch = (name, after) => {
      const original = prototype[name];
      Object.assign(prototype, {
        /** @this {WebGLRenderingContext} */
        [name](/** @type {unknown[]} */ ...args) {
          const start = performance.now();
          const result = Reflect.apply(original, this, args);
          after(this, start);
          return result;
        },
      });
    };
    for (const name of /** @type {const} */ (['drawArrays', 'drawElements'])) {
      watch(name, (gl, start) => {
        if (probe.waitsForDraws)
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        probe.draws.push({ start, end: performance.now() });
        probe.firstFrame ??= { start, end: performance.now() };
      });
    }
    watch('createTexture', () => probe.textures++);
    watch('deleteTexture', () => probe.textures--);
  }
  const { drawImage } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    /** @this {CanvasRenderingContext2D} */
    drawImage(/** @type {unknown[]} */ ...args) {
      const start = performance.now();
      Reflect.apply(drawImage, this, args);
      if (probe.firstFrame || !this.canvas.matches('[data-game] [data-glass]')) return;
      this.getImageData(0, 0, 1, 1);
      probe.firstFrame = { start, end: performance.now() };
    },
  });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (
    /** @type {Parameters<typeof start>} */ ...args
  ) {
    probe.sounds.push({ at: performance.now(), seconds: this.buffer?.duration ?? 0 });
    start.apply(this, args);
  };
}
