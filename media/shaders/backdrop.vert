uniform float flip;          // -1 when drawing to a texture, which is stored upside down.
uniform vec4 backdropWindow; // The centre and the size of the part of the picture that shows.
uniform float overcast;

const vec3 cloud = vec3(0.64, 0.71, 0.86);

in vec3 vertex;

out vec2 texturePoint;
flat out vec3 shade;
flat out vec3 haze;

void main() {
    shade = mood * (1.0 - overcast);
    haze = mood * cloud * overcast;
    texturePoint = backdropWindow.xy + vec2(vertex.x, -vertex.y) * backdropWindow.zw;
    // As far away as can be, so that only what the island leaves uncovered is painted.
    gl_Position = vec4(vertex.x * 2.0, vertex.y * 2.0 * flip, 0.99999, 1.0);
}
