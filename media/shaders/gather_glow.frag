uniform sampler2D picture;

in vec2 texturePoint;

out vec4 pixel;

// Only what is both unlit and bright, so that the dark crust of lava stays dark.
void main() {
    vec2 quarter = 0.25 * vec2(dFdx(texturePoint.x), dFdy(texturePoint.y));
    vec3 light = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        vec4 scene = texture(picture, texturePoint + quarter * (vec2(tap & 1, tap >> 1) * 2.0 - 1.0));
        float brightness = max(scene.r, max(scene.g, scene.b));
        light += 0.25 * scene.rgb * smoothstep(0.62, 0.95, scene.a) * smoothstep(0.45, 1.0, brightness);
    }
    pixel = vec4(light, 1.0);
}
