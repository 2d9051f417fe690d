in vec2 vPlace;
out vec4 finalColor;

uniform sampler2D uPicture;
uniform vec2 uSize;
// Device pixels to each of the machine's.
uniform vec2 uScale;

// Flat inside each pixel, and blended over one device pixel at its edges.
void main() {
  vec2 place = vPlace * uSize - 0.5;
  vec2 pixel = floor(place);
  vec2 blend = clamp((place - pixel - 0.5) * max(uScale, 1.0) + 0.5, 0.0, 1.0);
  finalColor = vec4(texture(uPicture, (pixel + blend + 0.5) / uSize).rgb, 1.0);
}
