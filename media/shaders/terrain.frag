uniform sampler2D picture;

in vec2 texturePoint;
in vec4 shade;

out vec4 pixel;

void main() {
    pixel = finished(texture(picture, texturePoint).rgb * shade.rgb + shade.a * vec3(0.95, 1.0, 1.08), 1.0);
}
