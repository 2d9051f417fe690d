in vec2 vPlace;
out vec4 finalColor;

uniform sampler2D uPicture;
uniform vec2 uSize;
uniform vec2 uScale;
uniform vec2 uBorder;
// The mean gap between dots, and those of its first three waves that the device can show.
uniform vec4 uGaps;
// The reflector, seen where there is no dot.
uniform vec3 uGround;

const float TAU = 6.2831853;
// The dots float above the reflector, lit from the upper left.
const vec2 SHADOW = vec2(0.55, 0.8);

void main() {
  vec2 at = vPlace * uSize;
  vec2 place = at - 0.5;
  vec2 pixel = floor(place);
  vec2 blend = clamp((place - pixel - 0.5) * max(uScale, 1.0) + 0.5, 0.0, 1.0);
  vec3 colour = texture(uPicture, (pixel + blend + 0.5) / uSize).rgb;

  vec2 wave = cos(TAU * fract(at));
  vec2 second = 2.0 * wave * wave - 1.0;
  vec2 third = wave * (2.0 * second - 1.0);
  vec2 cover = 1.0 - (uGaps.x + uGaps.y * wave + uGaps.z * second + uGaps.w * third);
  float onDot = cover.x * cover.y;
  float meanCover = (1.0 - uGaps.x) * (1.0 - uGaps.x);

  // Even an unlit dot is a little darker than the gaps. The grid leaves the mean colour alone.
  vec2 inset = min(at, uSize - at);
  vec2 inside = clamp((inset - uBorder) * uScale + 0.5, 0.0, 1.0);
  colour *= 1.0 - 0.055 * onDot * inside.x * inside.y;
  colour = mix(colour, uGround, 0.5 * (meanCover - onDot));

  float shade = max(uGround.g - texture(uPicture, (at - SHADOW) / uSize).g, 0.0);
  float rim = smoothstep(-2.0, 4.0, at.y) * smoothstep(-3.0, 3.5, at.x);
  float sheen = 1.035 - 0.05 * vPlace.y - 0.12 * (vPlace.x - 0.4) * (vPlace.x - 0.4);
  finalColor = vec4(colour * (1.0 - 0.24 * shade) * (0.62 + 0.38 * rim) * sheen, 1.0);
}
