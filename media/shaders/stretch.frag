uniform sampler2D picture;

in vec2 texturePoint;

out vec4 pixel;

void main() {
    pixel = vec4(texelFetch(picture, ivec2(texturePoint * vec2(textureSize(picture, 0))), 0).rgb, 1.0);
}
