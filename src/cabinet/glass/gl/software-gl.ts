const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render/i;

/** Whether the processor is standing in for a GPU. */
export function isSoftwareGl(gl: WebGLRenderingContext | WebGL2RenderingContext): boolean {
  const name = String(gl.getParameter(gl.RENDERER));
  // Firefox gives the real name at once, and warns at any use of the extension.
  const info = name === 'WebKit WebGL' ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return SOFTWARE_RENDERERS.test(
    info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : name,
  );
}
