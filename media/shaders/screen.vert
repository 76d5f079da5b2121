uniform float flip; // -1 when drawing to a texture, which is stored upside down.

in vec3 vertex;
in vec2 uv0;

out vec2 texturePoint;

void main() {
    texturePoint = uv0;
    gl_Position = vec4(vertex.x * 2.0, vertex.y * 2.0 * flip, 0.0, 1.0);
}
