uniform sampler2D picture;

in vec2 texturePoint;
in vec4 ink;

out vec4 pixel;

void main() {
    pixel = ink * texture(picture, texturePoint);
}
