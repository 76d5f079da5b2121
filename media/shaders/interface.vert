uniform mat4 worldViewProjection;

in vec4 vertex;
in vec2 uv0;
in vec4 colour;

out vec2 texturePoint;
out vec4 ink;

void main() {
    texturePoint = uv0;
    ink = colour;
    gl_Position = worldViewProjection * vertex;
}
