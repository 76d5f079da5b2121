uniform sampler2D picture;

in vec2 texturePoint;
in vec3 foamColour;
in vec3 shade;
in float foam;

out vec4 pixel;

void main() {
    vec3 surface = texture(picture, texturePoint).rgb;
    // The bright ripples of the picture make the foam's edge ragged.
    float froth = smoothstep(0.72, 0.95, foam + 0.35 * (surface.g - 0.6));
    pixel = finished(mix(surface * shade, foamColour, froth * 0.8), 1.0);
}
