uniform float snowCover;

in vec3 vertex;
in vec3 normal;
in vec2 uv0;
in vec4 colour;           // And how much of the sun reaches it.
in vec4 secondary_colour; // Glow, gloss, how far it is kept clear of snow, and the light of lava nearby.

out vec2 texturePoint;
out vec4 shade; // What its picture is multiplied by, and the white of snow to add.

const vec3 lavaLight = vec3(0.5, 0.02, -0.22);

void main() {
    texturePoint = uv0;
    vec3 light = lightOn(normal) * mood + lavaLight * secondary_colour.a;
    vec3 lit = colour.rgb * bakedShadow(colour.a) * mix(light, vec3(1.0), secondary_colour.r);
    float snow = 0.82 * snowCover * smoothstep(0.5, 0.9, normal.y) * (1.0 - secondary_colour.b);
    snow *= 1.0 - secondary_colour.a;
    shade = vec4(lit * (1.0 - snow), snow * min(lit.g, 1.0));
    prepareFinish(vertex, normal, secondary_colour.r);
    gl_Position = viewProjection * vec4(vertex, 1.0);
}
