uniform sampler2D picture;

in vec2 texturePoint;
in vec3 shade;

out vec4 pixel;

void main() {
    pixel = finished(texture(picture, texturePoint).rgb * shade, 1.0);
}
