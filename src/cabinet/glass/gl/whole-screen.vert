in vec2 aPosition;
out vec2 vPlace;

void main() {
  vPlace = aPosition;
  gl_Position = vec4(2.0 * aPosition.x - 1.0, 1.0 - 2.0 * aPosition.y, 0.0, 1.0);
}
