uniform float flip;          // -1 when drawing to a texture, which is stored upside down.
uniform vec4 backdropWindow; // The centre and the size of the part of the picture that shows.

in vec3 vertex;

out vec2 texturePoint;
flat out vec3 shade;

void main() {
    shade = mood;
    texturePoint = backdropWindow.xy + vec2(vertex.x, -vertex.y) * backdropWindow.zw;
    // As far away as can be, so that only what the island leaves uncovered is painted.
    gl_Position = vec4(vertex.x * 2.0, vertex.y * 2.0 * flip, 0.99999, 1.0);
}
