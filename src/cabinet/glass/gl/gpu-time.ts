const POLL_MS = 12;
const LONGEST_MS = 1000;

function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

async function passFence(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  const deadline = performance.now() + LONGEST_MS;
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (
    gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED &&
    performance.now() < deadline
  );
  gl.deleteSync(fence);
}

/** Milliseconds until the GPU has caught up, found without making either side wait. */
export async function timeToFinish(
  gl: WebGLRenderingContext | WebGL2RenderingContext,
): Promise<number> {
  const start = performance.now();
  if ('fenceSync' in gl) await passFence(gl);
  // WebGL 1 has no fences, but a browser holds back frames while the GPU is behind.
  else await nextFrame().then(nextFrame);
  return performance.now() - start;
}
