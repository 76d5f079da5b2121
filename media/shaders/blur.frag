uniform sampler2D picture;

in vec2 texturePoint;

out vec4 pixel;

#ifdef ACROSS
const vec2 way = vec2(1.0, 0.0);
#else
const vec2 way = vec2(0.0, 1.0);
#endif

// A bell curve. Each tap but the middle one falls between two texels, and so takes in both.
const float reaches[4] = float[](0.0, 1.44, 3.36, 5.29);
const float weights[4] = float[](0.160, 0.264, 0.122, 0.034);

void main() {
    vec2 texel = way / vec2(textureSize(picture, 0));
    vec3 light = texture(picture, texturePoint).rgb * weights[0];
    for (int tap = 1; tap < 4; ++tap) {
        light += texture(picture, texturePoint + texel * reaches[tap]).rgb * weights[tap];
        light += texture(picture, texturePoint - texel * reaches[tap]).rgb * weights[tap];
    }
    pixel = vec4(light, 1.0);
}
