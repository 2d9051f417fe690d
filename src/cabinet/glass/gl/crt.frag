in vec2 vPixel;
in float vBrightness;
out vec4 finalColor;

// Both in linear light.
uniform sampler2D uPicture;
uniform sampler2D uGlow;
// One pixel as a share of the picture, then the steepness of its edges.
uniform vec4 uSpot;
// The strength of the scan lines and of the mask, and the mask's stripes to a device pixel.
uniform vec3 uDetail;

const float GLOW = 0.045;
const float UNLIT = 0.0018;

void main() {
  vec2 edge = floor(vPixel + 0.5);
  vec2 past = vPixel - edge;
  vec2 place = edge + clamp(past * uSpot.zw, -0.5, 0.5);
  vec3 light = texture(uPicture, place * uSpot.xy).rgb;

  // Nearly a sine, so with no harmonics to alias. A brighter beam fills more of the gap.
  float gap = 1.0 - 4.0 * past.y * past.y;
  float dim = 1.0 - max(light.g, light.b);
  light *= 0.965 + uDetail.x * (0.33 + 0.6 * dim * dim) * (0.42 - gap * gap);

#ifdef HAS_GPU
  if (uDetail.y > 0.0) {
    float stripe = uDetail.y * (abs(fract(gl_FragCoord.x * uDetail.z) - 0.5) - 0.23);
    light *= vec3(1.0 + stripe, 1.0 - stripe, 1.0 + stripe);
  }

  light += GLOW * texture(uGlow, vPixel * uSpot.xy).rgb;
#endif
  finalColor = vec4(sqrt(light + UNLIT) * vBrightness, 1.0);
}
