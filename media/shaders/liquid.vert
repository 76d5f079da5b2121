uniform float time;
uniform vec3 waterTint;

in vec3 vertex;
in vec4 colour;           // Of the foam.
in vec4 secondary_colour; // Glow, openness, sunshine, and nearness to the bank.

out vec2 texturePoint;
out vec3 foamColour;
out vec3 shade;
out float foam;

void main() {
    vec2 place = vertex.xz;
    float glow = secondary_colour.r;
    float phase = time * mix(1.3, 0.5, glow);
    vec2 wobble = 0.025 * vec2(sin(phase), cos(phase * 0.8));
    texturePoint = place * 0.5 + wobble + phase * vec2(0.022, 0.013);

    float pulse = 0.07 * glow * sin(time * 1.7);
    vec3 lit = secondary_colour.g * bakedShadow(secondary_colour.b).g * mood * waterTint;
    shade = mix(lit, vec3(1.0), glow) + pulse;
    float lapping = 1.0 + 0.22 * sin(phase * 1.6 + place.x * 2.3 + place.y * 3.1);
    foam = secondary_colour.a * lapping;
    // Where water foams, lava cools to a crust.
    foamColour = colour.rgb * mix(mood, vec3(0.26, 0.12, 0.2), glow);
    prepareFinish(vertex, vec3(0.0, 1.0, 0.0), glow);
    gl_Position = viewProjection * vec4(vertex, 1.0);
}
