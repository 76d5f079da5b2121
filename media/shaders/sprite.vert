in vec3 vertex;
in vec2 uv0;
in vec4 uv1; // The three rows of this instance's transform.
in vec4 uv2;
in vec4 uv3;
in vec4 uv4; // Its colour and opacity.
in vec4 uv5; // Its column and row in the sheet, how far it adds light instead of covering, and 1 for a shadow.

out vec2 texturePoint;
out vec4 ink;

const vec2 sheetSize = vec2(4.0, 2.0);

void main() {
    vec4 point = vec4(vertex, 1.0);
    texturePoint = (uv0 + uv5.xy) / sheetSize;
    ink = vec4(uv4.rgb, 1.0 - uv5.z) * uv4.a;
#ifdef OVER_SHADOWS
    ink *= 1.0 - 0.55 * uv5.w;
#endif
    gl_Position = viewProjection * vec4(dot(uv1, point), dot(uv2, point), dot(uv3, point), 1.0);
}
