uniform sampler2D picture;
uniform sampler2D second; // The glow.

in vec2 texturePoint;

out vec4 pixel;

void main() {
    vec4 scene = texture(picture, texturePoint);
    // Less over what glows itself, which would lose its markings.
    vec3 glow = texture(second, texturePoint).rgb * mix(1.6, 0.5, scene.a);
    pixel = vec4(scene.rgb + glow * (1.0 - scene.rgb), 1.0);
}
