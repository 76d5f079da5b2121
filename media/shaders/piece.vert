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

#ifdef COATED // A modder's model, with a picture and perhaps with clips.
uniform sampler2D frames; // For each corner in each frame: its place, and its normal as three bytes.
uniform int cornerCount;

in vec2 uv0;
in vec4 uv6; // Two frames, how far between them, and whether to use them at all.

out vec2 texturePoint;
out vec3 sheen; // What the picture does not colour.

vec4 cornerIn(float frame) {
    int width = textureSize(frames, 0).x;
    int number = int(frame) * cornerCount + gl_VertexID;
    return texelFetch(frames, ivec2(number % width, number / width), 0);
}

vec3 normalOf(vec4 corner) {
    int bytes = int(corner.w);
    return vec3(bytes & 255, (bytes >> 8) & 255, bytes >> 16) / 127.5 - 1.0;
}
#endif

void main() {
    vec4 point = vec4(vertex, 1.0);
    vec3 outward = normal;
#ifdef COATED
    if (uv6.w > 0.0) {
        vec4 first = cornerIn(uv6.x);
        vec4 second = cornerIn(uv6.y);
        point.xyz = mix(first.xyz, second.xyz, uv6.z);
        outward = mix(normalOf(first), normalOf(second), uv6.z);
    }
#endif
    vec3 place = vec3(dot(uv1, point), dot(uv2, point), dot(uv3, point));
    vec3 facing = normalize(vec3(dot(uv1.xyz, outward), dot(uv2.xyz, outward), dot(uv3.xyz, outward)));
    vec3 towardEye = normalize(cameraPosition - place);

    float glow = secondary_colour.r;
    float gloss = secondary_colour.g;
    vec3 paint = colour.rgb * mix(vec3(1.0), uv4.rgb, secondary_colour.b);
    float highlight = pow(max(dot(facing, normalize(towardKey + towardEye)), 0.0), 26.0) * gloss * 0.5;
    float rim = pow(1.0 - max(dot(facing, towardEye), 0.0), 3.0) * max(facing.y + 0.3, 0.0) * 0.3;
    vec3 ownMood = mix(vec3(1.0), mood, 0.55); // Pieces must be told apart in any light.
    vec3 body = paint * mix(lightOn(facing) * ownMood * 1.06, vec3(1.0), glow) * (1.0 - uv5.a);
    vec3 overlay = mix((highlight + rim * fillLight) * (1.0 - glow), uv5.rgb, uv5.a);
#ifdef COATED
    texturePoint = uv0;
    sheen = overlay;
    shade = vec4(body, uv4.a);
#else
    shade = vec4(body + overlay, uv4.a);
#endif
    prepareFinish(place, facing, glow);
    gl_Position = viewProjection * vec4(place, 1.0);
#ifdef CASTER
    if (uv4.a == 0.0) { // A phantom casts no shadow, so it is moved out of the sun's view.
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    }
#endif
}
