uniform sampler2D picture;

in vec2 texturePoint;
flat in vec3 shade;
flat in vec3 haze;

out vec4 pixel;

void main() {
    pixel = vec4(texture(picture, texturePoint).rgb * shade + haze, 1.0);
#ifdef HIGH
    pixel.a = 0.0; // It does not glow.
#endif
}
