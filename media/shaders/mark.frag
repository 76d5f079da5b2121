in vec4 ink;
noperspective in vec2 spread;

out vec4 pixel;

void main() {
    pixel = ink * clamp(spread.y - abs(spread.x), 0.0, 1.0);
}
