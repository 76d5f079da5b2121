uniform sampler2D picture;
in vec2 texturePoint;
flat in vec4 ink;
flat in vec3 wash;
out vec4 pixel;

// The usual choice of mipmap blurs small print.
const float sharpening = -0.45;

void main() {
    vec4 texel = texture(picture, texturePoint, sharpening);
    pixel = texel * ink + vec4(wash * texel.a, 0.0);
}
