uniform sampler2D picture;

in vec2 texturePoint;

out vec4 pixel;

void main() {
    pixel = vec4(texture(picture, texturePoint).rgb, 1.0);
}
