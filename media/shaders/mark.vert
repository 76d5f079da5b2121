uniform vec4 viewSize;

in vec3 vertex;
in vec4 uv1; // Where a line starts, and its width in pixels. With no width, the middle of a level square.
in vec4 uv2; // Where the line ends, and whether the mark shows through what is in front of it.
in vec4 uv4; // Its colour and opacity.

out vec4 ink;
noperspective out vec2 spread; // Pixels from the middle of the line, and from there to its edge.

// A point behind the camera has no place on the screen, so it moves along the line until it has.
vec4 inFront(vec4 point, vec4 other) {
    return point.w >= 1.0 ? point : mix(point, other, clamp((1.0 - point.w) / (other.w - point.w), 0.0, 1.0));
}

void main() {
    ink = vec4(uv4.rgb, 1.0) * uv4.a;
    if (uv1.w == 0.0) {
        spread = vec2(0.0, 1.0);
        gl_Position = viewProjection * vec4(uv1.xyz + vec3(vertex.x, 0.0, -vertex.y), 1.0);
    } else {
        vec4 first = viewProjection * vec4(uv1.xyz, 1.0);
        vec4 last = viewProjection * vec4(uv2.xyz, 1.0);
        vec4 from = inFront(first, last);
        vec4 to = inFront(last, first);
        vec2 along = normalize((to.xy / to.w - from.xy / from.w) * viewSize.xy + vec2(0.0001, 0.0));
        float side = sign(vertex.y) * (uv1.w / 2.0 + 0.5);
        vec2 pixels = vec2(-along.y, along.x) * side + along * sign(vertex.x) * uv1.w * 0.3;
        spread = vec2(side, abs(side));
        gl_Position = vertex.x < 0.0 ? from : to;
        gl_Position.xy += pixels * 2.0 * viewSize.zw * gl_Position.w;
    }
    if (uv2.w > 0.0) {
        gl_Position.z = -0.99 * gl_Position.w;
    }
}
