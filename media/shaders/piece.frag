in vec4 shade;

out vec4 pixel;

#ifdef COATED
uniform sampler2D picture;

in vec2 texturePoint;
in vec3 sheen;

void main() {
    vec4 painted = texture(picture, texturePoint);
    if (painted.a < 0.4) {
        discard;
    }
    pixel = finished(painted.rgb * shade.rgb + sheen, shade.a);
}
#else
void main() {
    pixel = finished(shade.rgb, shade.a);
}
#endif
