in vec3 vertex;
in vec3 normal;
in vec2 uv0;
in vec4 colour;           // And how much of the sun reaches it.
in vec4 secondary_colour; // Glow, gloss, share of the tint, and the light of lava nearby.

out vec2 texturePoint;
out vec3 shade;

const vec3 lavaLight = vec3(0.5, 0.02, -0.22);

void main() {
    texturePoint = uv0;
    vec3 light = lightOn(normal) + lavaLight * secondary_colour.a;
    shade = colour.rgb * bakedShadow(colour.a) * mix(light, vec3(1.0), secondary_colour.r);
    prepareFinish(vertex, normal, secondary_colour.r);
    gl_Position = viewProjection * vec4(vertex, 1.0);
}
