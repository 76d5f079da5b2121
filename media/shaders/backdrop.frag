uniform sampler2D picture;

in vec2 texturePoint;
flat in vec3 shade;
flat in vec3 haze; // Under cloud, the picture is part grey.

out vec4 pixel;

void main() {
    vec3 sky = texture(picture, texturePoint).rgb;
    pixel = vec4(sky * shade + sky.g * haze, 1.0);
#ifdef HIGH
    pixel.a = 0.0; // It does not glow.
#endif
}
