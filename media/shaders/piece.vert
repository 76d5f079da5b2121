uniform vec3 cameraPosition;

in vec3 vertex;
in vec3 normal;
in vec4 colour;
in vec4 secondary_colour; // Glow, gloss, share of the tint.
in vec4 uv1;              // The three rows of this instance's transform.
in vec4 uv2;
in vec4 uv3;
in vec4 uv4;              // Its tint and opacity.
in vec4 uv5;              // A colour washed over all of it, and how strongly.

out vec4 shade;

void main() {
    vec4 point = vec4(vertex, 1.0);
    vec3 place = vec3(dot(uv1, point), dot(uv2, point), dot(uv3, point));
    vec3 facing = normalize(vec3(dot(uv1.xyz, normal), dot(uv2.xyz, normal), dot(uv3.xyz, normal)));
    vec3 towardEye = normalize(cameraPosition - place);

    float glow = secondary_colour.r;
    float gloss = secondary_colour.g;
    vec3 paint = colour.rgb * mix(vec3(1.0), uv4.rgb, secondary_colour.b);
    float highlight = pow(max(dot(facing, normalize(towardKey + towardEye)), 0.0), 26.0) * gloss * 0.5;
    float rim = pow(1.0 - max(dot(facing, towardEye), 0.0), 3.0) * max(facing.y + 0.3, 0.0) * 0.3;
    vec3 lit = paint * lightOn(facing) * 1.06 + highlight + rim * fillLight;
    shade = vec4(mix(mix(lit, paint, glow), uv5.rgb, uv5.a), uv4.a);
    gl_Position = viewProjection * vec4(place, 1.0);
}
