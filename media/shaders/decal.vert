in vec3 vertex;
in vec2 uv0;
in vec4 uv1; // The three rows of this instance's transform.
in vec4 uv2;
in vec4 uv3;
in vec4 uv4; // Its tint and opacity.
in vec4 uv5; // A colour that is washed over it, and how strongly.
out vec2 texturePoint;
flat out vec4 ink;
flat out vec3 wash;

void main() {
    vec4 point = vec4(vertex, 1.0);
    texturePoint = uv0;
    ink = vec4(uv4.rgb * (1.0 - uv5.a), 1.0) * uv4.a;
    wash = uv5.rgb * uv5.a * uv4.a;
    gl_Position = viewProjection * vec4(dot(uv1, point), dot(uv2, point), dot(uv3, point), 1.0);
}
