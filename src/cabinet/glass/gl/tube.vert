in vec2 aPosition;
in vec2 aPlace;
in float aBrightness;
out vec2 vPixel;
out float vBrightness;

uniform vec2 uSize;

void main() {
  vPixel = aPlace * uSize;
  vBrightness = aBrightness;
  gl_Position = vec4(2.0 * aPosition.x - 1.0, 1.0 - 2.0 * aPosition.y, 0.0, 1.0);
}
